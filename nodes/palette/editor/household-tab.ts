import type { AuditEntry } from '../../core/audit/audit.ts';
import type { ShownItem } from '../../features/bin/wording.ts';
import { SECOND } from '../../lib/units.ts';
import { t, type Text } from '../../locales/text.ts';
import type { Answer } from '../../core/gate/outcome.ts';
import { HUBS_ROUTE, type ShownHub } from '../kit/editor-api.ts';
import { attentionPanel } from './attention-panel.ts';
import { auditLine, saveAudit } from './audit.ts';
import { downloadBar, quotaBar } from './bars.ts';
import { binRow } from './bin-row.ts';
import { diskChart } from './disk-chart.ts';
import { button, element, labelled, setChoices, valueOf } from './elements.ts';
import { pager } from './pager.ts';
import { translate } from './red.ts';
import { rehearsalPanel } from './rehearsal.ts';
import { debounced, request, showLatest } from './requests.ts';
import type { Tab } from './sidebar.ts';
import { rowButtons, type RowButtons } from './row-buttons.ts';

const ATTENTION_EVERY_MS = 5 * SECOND;
const NO_HUB = t('editor.noHub');

/** `now` asks at once, and `anew` also goes back to the first page. */
type Refresh = (when?: 'now' | 'anew') => void;

interface Section<T> {
  title: Text;
  tool: string;
  args?: () => object;
  everyMs: number;
  draw: (item: T) => JQuery;
  empty: Text;
  /** A section with controls starts closed. */
  controls?: JQuery;
  footer?: JQuery;
  /** Left out, the list is shown whole. */
  pageSize?: number;
}

/** The sidebar tab with warnings, downloads, quotas, disks, the bin, the audit and the rehearsal. It polls only while it is visible. */
export function householdTab(): Tab {
  const hubs = labelled(element('select'), t('forms.hub')).hide();
  const notice = element('p', 'steward-empty');
  const content = element('div', 'steward-household').append(hubs, notice);
  const route = (rest: string): string => `${HUBS_ROUTE}/${valueOf(hubs)}/${rest}`;
  const addDetails = (title: Text): JQuery =>
    element('details')
      .append(element('summary', '', translate(title)))
      .appendTo(content);

  const isShown = (): boolean => !document.hidden && content.is(':visible') && valueOf(hubs) !== '';
  const attention = attentionPanel(route);
  content.append(attention.content);

  function section<T>(declared: Section<T>): Refresh {
    const { title, tool, args, everyMs, draw, empty, controls = $(), footer = $(), pageSize } = declared;
    const body = element('div');
    const pages = pageSize === undefined ? undefined : pager(pageSize, () => refresh('now'));
    const details = addDetails(title)
      .attr('data-tool', tool)
      .prop('open', controls.length === 0)
      .append(controls, body, pages?.content ?? [], footer);
    const show = showLatest<Answer>(body, ({ status, summary, data, total }) => {
      const found = (data ?? []) as T[];
      const items = pages?.show(found, total) ?? found;
      const note = status !== 'done' ? summary : items.length === 0 ? translate(empty) : '';
      const drawn = element('div').append(items.map(draw), element('p', 'steward-note', note));
      // Rows that have not changed stay, so that a button keeps the focus.
      if (drawn.html() !== body.html()) body.empty().append(drawn.children());
    });
    let dueAt = 0;
    const refresh: Refresh = (when) => {
      if (when === 'anew') pages?.reset();
      if (!isShown() || !details.prop('open') || (!when && Date.now() < dueAt)) return;
      // A slow downloader is not asked again until it has answered.
      dueAt = Infinity;
      const asked = request<Answer>(route(`tools/${tool}`), { args: { ...args?.(), ...pages?.args() } });
      show(asked.finally(() => (dueAt = Date.now() + everyMs)));
    };
    details.on('toggle', () => refresh('now'));
    return refresh;
  }

  const buttonsFor = (rest: string): RowButtons =>
    rowButtons(
      () => route(rest),
      () => refreshAll('now'),
    );
  const [restore, take] = [buttonsFor('restore'), buttonsFor('take')];
  const search = labelled(element('input'), t('editor.searchAudit')).attr({
    type: 'search',
    placeholder: translate(t('editor.search')),
  });
  const exportButton = button(t('editor.export'));
  const sections = [
    section({
      title: t('editor.downloads'),
      tool: 'torrent_list',
      args: () => ({ where: { complete: false }, sortBy: '-addedAt' }),
      pageSize: 20,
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
      everyMs: 10 * SECOND,
      draw: diskChart,
      empty: t('editor.noReadings'),
    }),
    section({
      title: t('household.bin'),
      tool: 'bin_list',
      pageSize: 20,
      everyMs: 5 * SECOND,
      draw: (item: ShownItem) => binRow(item, restore),
      empty: t('bin.isEmpty'),
      footer: restore.result,
    }),
    section({
      title: t('editor.audit'),
      tool: 'audit_list',
      args: () => ({ text: valueOf(search) || undefined }),
      pageSize: 50,
      everyMs: 5 * SECOND,
      draw: (entry: AuditEntry) => auditLine(entry, take),
      empty: t('editor.noAuditRecords'),
      controls: element('div', 'steward-buttons').append(search, exportButton).add(take.result),
    }),
  ];
  const rehearsal = rehearsalPanel();
  addDetails(t('editor.rehearsal')).append(rehearsal.content);

  let attentionDueAt = 0;
  const refreshAll: Refresh = (when) => {
    sections.forEach((refresh) => refresh(when));
    if (!isShown() || (!when && Date.now() < attentionDueAt)) return;
    attentionDueAt = Date.now() + ATTENTION_EVERY_MS;
    attention.refresh();
  };
  const exported = showLatest<{ csv: string }>(notice, ({ csv }) => saveAudit(csv));
  exportButton.on('click', () => exported(request(route(`audit?text=${encodeURIComponent(valueOf(search))}`))));
  search.on(
    'input',
    debounced(() => sections.at(-1)?.('anew')),
  );
  hubs.on('change', () => {
    restore.result.add(take.result).empty();
    refreshAll('anew');
  });

  const showHubs = showLatest<ShownHub[]>(notice, (open) => {
    setChoices(
      hubs,
      open.map(({ id, name }) => [id, name]),
    ).toggle(open.length > 1);
    notice.text(open.length > 0 ? '' : translate(NO_HUB));
    content
      .children('details')
      .add(attention.content)
      .toggle(open.length > 0);
    refreshAll('now');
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
    tick: () => refreshAll(),
    onShow: () => refreshAll('now'),
  };
}
