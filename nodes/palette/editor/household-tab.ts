import { SECOND } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import type { Answer } from '../../core/gate/outcome.ts';
import { HUBS_ROUTE, type ShownHub } from '../kit/editor-api.ts';
import { auditLine, saveAudit } from './audit.ts';
import { downloadBar, quotaBar } from './bars.ts';
import { diskChart } from './disk-chart.ts';
import { button, element, labelled, setChoices, valueOf } from './elements.ts';
import { translate } from './red.ts';
import { rehearsalPanel } from './rehearsal.ts';
import { debounced, request, showLatest } from './requests.ts';
import type { Tab } from './sidebar.ts';

const MAX_DOWNLOADS = 20;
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

/** The sidebar tab with downloads, quotas, disks, the audit and the rehearsal. It polls only while it is visible. */
export function householdTab(): Tab {
  const hubs = labelled(element('select'), t('forms.hub')).hide();
  const notice = element('p', 'steward-empty');
  const content = element('div', 'steward-household').append(hubs, notice);
  const route = (rest: string): string => `${HUBS_ROUTE}/${valueOf(hubs)}/${rest}`;
  const addDetails = (title: Text): JQuery =>
    element('details')
      .append(element('summary', '', translate(title)))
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
    const details = addDetails(title)
      .attr('data-tool', tool)
      .prop('open', controls.length === 0)
      .append(controls, body);
    const show = showLatest<Answer>(body, ({ status, summary, data, total = 0 }) => {
      const items = (data ?? []) as T[];
      const note = status !== 'done' || total > items.length ? summary : items.length === 0 ? translate(empty) : '';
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
      show(request<Answer>(route(`tools/${tool}`), { args: args?.() }).finally(() => (dueAt = Date.now() + everyMs)));
    };
    details.on('toggle', () => refresh(true));
    return refresh;
  }

  const search = labelled(element('input'), t('editor.searchAudit')).attr({
    type: 'search',
    placeholder: translate(t('editor.search')),
  });
  const exportButton = button(t('editor.export'));
  const sections = [
    section({
      title: t('editor.downloads'),
      tool: 'torrent_list',
      args: () => ({ where: { complete: false }, sortBy: '-addedAt', limit: MAX_DOWNLOADS }),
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
      controls: element('div', 'steward-buttons').append(search, exportButton),
    }),
  ];
  const rehearsal = rehearsalPanel();
  addDetails(t('editor.rehearsal')).append(rehearsal.content);

  const refreshAll = (now: boolean): void => sections.forEach((refresh) => refresh(now));
  const exported = showLatest<{ csv: string }>(notice, ({ csv }) => saveAudit(csv));
  exportButton.on('click', () => exported(request(route(`audit?text=${encodeURIComponent(valueOf(search))}`))));
  search.on(
    'input',
    debounced(() => sections.at(-1)?.(true)),
  );
  hubs.on('change', () => refreshAll(true));

  const showHubs = showLatest<ShownHub[]>(notice, (open) => {
    setChoices(
      hubs,
      open.map(({ id, name }) => [id, name]),
    ).toggle(open.length > 1);
    notice.text(open.length > 0 ? '' : translate(NO_HUB));
    content.children('details').toggle(open.length > 0);
    refreshAll(true);
  });
  return {
    id: 'steward-household',
    name: t('editor.household'),
    icon: 'home',
    content,
    refresh() {
      showHubs(request(HUBS_ROUTE));
      rehearsal.refresh();
    },
    tick: () => refreshAll(false),
    onShow: () => refreshAll(true),
  };
}
