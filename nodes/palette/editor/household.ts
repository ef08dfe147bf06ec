import { SECOND } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import type { Answer } from '../../core/gate/outcome.ts';
import { HUBS_ROUTE, type ShownHub } from '../kit/editor-api.ts';
import { auditLine, saveAudit } from './audit.ts';
import { downloadBar, quotaBar } from './bars.ts';
import { diskChart } from './disk-chart.ts';
import { button, element, labelled, offer, valueOf } from './elements.ts';
import { say } from './red.ts';
import { rehearsalPanel } from './rehearsal.ts';
import { afterTyping, ask, newest } from './requests.ts';
import type { Tab } from './sidebar.ts';

const MOST_DOWNLOADS = 20;
const NO_HUB = t('editor.noHub');

interface Section<T> {
  title: Text;
  tool: string;
  args?: () => object;
  everyMs: number;
  draw: (item: T) => JQuery;
  empty: Text;
  controls?: JQuery;
}

/** The sidebar tab with downloads, quotas, disks, the audit and the rehearsal. It asks only while it can be seen. */
export function householdTab(): Tab {
  const hubs = labelled(element('select'), t('forms.hub')).hide();
  const notice = element('p', 'steward-empty');
  const content = element('div', 'steward-household').append(hubs, notice);
  const route = (rest: string): string => `${HUBS_ROUTE}/${valueOf(hubs)}/${rest}`;
  const fold = (title: Text): JQuery =>
    element('details')
      .append(element('summary', '', say(title)))
      .appendTo(content);

  function section<T>({
    title,
    tool,
    args,
    everyMs,
    draw,
    empty,
    controls = $(),
  }: Section<T>): (now?: boolean) => void {
    const body = element('div');
    const details = fold(title)
      .attr('data-tool', tool)
      .prop('open', controls.length === 0)
      .append(controls, body);
    const show = newest<Answer>(body, ({ status, summary, data, total = 0 }) => {
      const items = (data ?? []) as T[];
      const note = status !== 'done' || total > items.length ? summary : items.length === 0 ? say(empty) : '';
      body.empty().append(items.map(draw), element('p', 'steward-note', note));
    });
    let dueAt = 0;
    const refresh = (now = false): void => {
      if (
        document.hidden ||
        !content.is(':visible') ||
        !details.prop('open') ||
        valueOf(hubs) === '' ||
        (!now && Date.now() < dueAt)
      )
        return;
      // A slow downloader is not asked again until it has answered.
      dueAt = Infinity;
      show(ask<Answer>(route(`tools/${tool}`), { args: args?.() }).finally(() => (dueAt = Date.now() + everyMs)));
    };
    details.on('toggle', () => refresh(true));
    return refresh;
  }

  const search = labelled(element('input'), t('editor.searchAudit')).attr({
    type: 'search',
    placeholder: say(t('editor.search')),
  });
  const exporter = button(t('editor.export'));
  const sections = [
    section({
      title: t('editor.downloads'),
      tool: 'torrent_list',
      args: () => ({ where: { complete: false }, sortBy: '-addedAt', limit: MOST_DOWNLOADS }),
      everyMs: SECOND,
      draw: downloadBar,
      empty: t('editor.noDownloads'),
    }),
    section({
      title: t('editor.quotas'),
      tool: 'quota_status',
      everyMs: 10 * SECOND,
      draw: quotaBar,
      empty: t('editor.noQuotas'),
    }),
    section({
      title: t('editor.freeSpace'),
      tool: 'disk_forecast',
      everyMs: 60 * SECOND,
      draw: diskChart,
      empty: t('editor.noReadings'),
    }),
    section({
      title: t('editor.audit'),
      tool: 'audit_list',
      args: () => ({ limit: 50, text: valueOf(search) || undefined }),
      everyMs: 5 * SECOND,
      draw: auditLine,
      empty: t('editor.noAuditRecords'),
      controls: element('div', 'steward-buttons').append(search, exporter),
    }),
  ];
  const rehearsal = rehearsalPanel();
  fold(t('editor.rehearsal')).append(rehearsal.content);

  const refreshAll = (now: boolean): void => sections.forEach((refresh) => refresh(now));
  const exported = newest<{ csv: string }>(notice, ({ csv }) => saveAudit(csv));
  exporter.on('click', () => exported(ask(route(`audit?text=${encodeURIComponent(valueOf(search))}`))));
  search.on(
    'input',
    afterTyping(() => sections.at(-1)?.(true)),
  );
  hubs.on('change', () => refreshAll(true));

  const showHubs = newest<ShownHub[]>(notice, (open) => {
    offer(
      hubs,
      open.map(({ id, name }) => [id, name]),
    ).toggle(open.length > 1);
    notice.text(open.length > 0 ? '' : say(NO_HUB));
    content.children('details').toggle(open.length > 0);
    refreshAll(true);
  });
  return {
    id: 'steward-household',
    name: t('editor.household'),
    icon: 'home',
    content,
    refresh() {
      showHubs(ask(HUBS_ROUTE));
      rehearsal.refresh();
    },
    tick: () => refreshAll(false),
    onShow: () => refreshAll(true),
  };
}
