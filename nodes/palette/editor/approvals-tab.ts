import type { ShownPlan } from '../../doors/web/review-api.ts';
import { ReviewScreen } from '../../doors/web/screen/review-screen.ts';
import { t } from '../../locales/text.ts';
import { PLANS_ROUTE } from '../kit/editor-api.ts';
import { button, element, labelled, setChoices, valueOf, type Choice } from './elements.ts';
import { translate } from './red.ts';
import { request, showLatest } from './requests.ts';
import type { Tab } from './sidebar.ts';

const TAB = 'steward-approvals';
/** Plans that have ended stay, for their outcome and their undo. */
const MOST_ENDED = 10;

function screenFor(plan: ShownPlan, onChange: () => void, enlarge: () => void): ReviewScreen {
  const route = `${PLANS_ROUTE}/${plan.id}`;
  return new ReviewScreen(plan, {
    say: translate,
    rights: RED.user.hasPermission('flows.write') ? 'owner' : 'viewer',
    onChange,
    enlarge,
    server: {
      state: () => request(route),
      decide: (approve, leftOut) => request(route, { approve, leftOut }),
      keep: (position) => request(`${route}/keep`, { position }),
      undo: () => request(`${route}/undo`, {}),
    },
  });
}

function announce(): void {
  const open = element('a', '', translate(t('editor.planWaiting'))).attr('href', '#');
  open.on('click', (event) => {
    event.preventDefault();
    RED.sidebar.show(TAB);
  });
  RED.notify(element('p').append(open), { type: 'warning', timeout: 10_000 });
}

/** A button that moves `panel` into a window over the editor, and back. */
function enlargeButton(panel: JQuery, home: JQuery): JQuery {
  const dialog = labelled(element('dialog', 'steward-enlarged'), t('editor.approvals'));
  const modal = dialog[0] as HTMLDialogElement;
  const toggle = button(t('review.enlarge'));
  // Node-RED's own keys would act on the flow behind it.
  dialog.on('keydown', (event) => event.stopPropagation());
  dialog.on('close', () => {
    home.append(panel);
    dialog.detach();
    toggle.text(translate(t('review.enlarge'))).trigger('focus');
  });
  return toggle.on('click', () => {
    if (modal.open) return modal.close();
    dialog.append(panel).appendTo('#red-ui-editor');
    toggle.text(translate(t('review.close')));
    modal.showModal();
  });
}

const isWaiting = ({ state }: ReviewScreen): boolean => state.state === 'pending';

/** The sidebar tab of plans. It shows one at a time, and never swaps that one under the pointer. */
export function approvalsTab(): Tab {
  const screens = new Map<string, ReviewScreen>();
  const [note, place, panel] = [
    element('p', 'steward-empty'),
    element('div', 'steward-place'),
    element('div', 'steward-approvals'),
  ];
  const content = element('div', 'steward-unpadded').append(panel);
  const chooser = labelled(element('select'), t('review.plan'));
  const next = button(t('review.next', { n: 0 }));
  const enlarge = enlargeButton(panel, content);
  const bar = element('div', 'steward-plan-bar').append(chooser, next, enlarge);
  panel.append(bar.hide(), note, place);
  let shown: ReviewScreen | undefined;

  const others = (): ReviewScreen[] => [...screens.values()].filter((screen) => screen !== shown && isWaiting(screen));

  function drawBar(): void {
    const choices = [...screens.values()].map((screen): Choice => {
      const question = translate(screen.plan.question);
      return [screen.plan.id, isWaiting(screen) ? question : translate(t('review.ended', { question }))];
    });
    setChoices(chooser, choices).val(shown?.plan.id ?? '');
    next.text(translate(t('review.next', { n: others().length }))).prop('disabled', others().length === 0);
    bar.toggle(screens.size > 0);
  }

  function show(screen: ReviewScreen | undefined): void {
    shown = screen;
    place[0]?.replaceChildren(...(screen ? [screen.element] : []));
    if (screen && !isWaiting(screen)) void screen.refresh();
    drawBar();
  }
  chooser.on('change', () => show(screens.get(valueOf(chooser))));
  next.on('click', () => {
    const all = [...screens.values()];
    show(all.slice(all.findIndex((screen) => screen === shown) + 1).find(isWaiting) ?? others()[0]);
  });

  const update = showLatest<ShownPlan[]>(note, (plans) => {
    const waiting = new Set(plans.map(({ id }) => id));
    const ended = [...screens.values()].filter(({ plan }) => !waiting.has(plan.id));
    for (const screen of ended) if (!screen.state.outcome || screen === shown) void screen.refresh();
    for (const screen of ended.slice(0, -MOST_ENDED)) if (screen !== shown) screens.delete(screen.plan.id);
    const arrived = plans
      .filter(({ id }) => !screens.has(id))
      .map((plan) => screenFor(plan, drawBar, () => enlarge.trigger('click')));
    for (const screen of arrived) screens.set(screen.plan.id, screen);
    note.text(screens.size === 0 ? translate(t('editor.noPlans')) : '');
    if (arrived.length === 0) return;
    if (!panel.is(':visible')) announce();
    if (!shown || (!waiting.has(shown.plan.id) && !panel[0]?.matches(':hover'))) show(arrived[0]);
    else drawBar();
  });
  return {
    id: TAB,
    name: t('editor.approvals'),
    icon: 'check-square-o',
    content,
    refresh: () => update(request(PLANS_ROUTE)),
    tick: () => shown?.tick(),
  };
}
