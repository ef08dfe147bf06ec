import { t, type Text } from '../../locales/text.ts';
import {
  REHEARSAL_ROUTE,
  type RehearsalMessage,
  type RehearsalResult,
  type RehearsedCall,
  type RehearsalNode,
} from '../../features/family/rehearsal-api.ts';
import { button, element, labelled, setChoices, valueOf, type Choice } from './elements.ts';
import { roleLabel } from './lists.ts';
import { translate } from './red.ts';
import { request, showLatest } from './requests.ts';

const DECISIONS: Record<RehearsedCall['decision'], Text> = {
  read: t('editor.callAllowed'),
  run: t('editor.callSimulated'),
  ask: t('editor.callNeedsApproval'),
  refused: t('editor.callRefused'),
  failed: t('editor.callFailed'),
};

const ABOUT = t('editor.aboutRehearsal');
const NO_NODE = t('editor.noFamilyNode');
const NO_PERMISSION = t('editor.mayNotRehearse');
const SPOKEN = t('editor.spokenText');
const MAX_ROWS = 200;

function callRow({ tool, args, decision, code, summary }: RehearsedCall): JQuery {
  const { query } = args as { query?: unknown };
  return element('details', `steward-call steward-call-${decision}`).append(
    element('summary').append(
      element('code', '', tool),
      typeof query === 'string' ? element('bdi', '', ` “${query}”`) : $(),
      element('span', 'steward-decision', translate(DECISIONS[decision]) + (code === null ? '' : ` (${code})`)),
      element('small', '', summary),
    ),
    element('pre', '', JSON.stringify(args, null, 1)),
  );
}

function rowsOf({ route, calls, reply, later, toOwner }: RehearsalResult): JQuery[] {
  const bubble = (kind: string, label: Text, text: string | null): JQuery[] =>
    text === null
      ? []
      : [
          element('p', `steward-bubble ${kind}`).append(
            element('small', '', translate(label)),
            element('bdi', '', text),
          ),
        ];
  return [
    ...bubble('steward-aside', t('editor.routing'), route),
    ...calls.map(callRow),
    ...toOwner.flatMap((text) => bubble('steward-aside', t('editor.toOwner'), text)),
    ...bubble('steward-reply', t('editor.reply'), reply),
    ...bubble('steward-reply', t('editor.laterReply'), later),
  ];
}

/** Lets the owner try requests as a family member. `refresh` loads the deployed nodes and their people. */
export function rehearsalPanel(): { content: JQuery; refresh: () => void } {
  const note = element('p', 'steward-note');
  const nodes = labelled(element('select'), t('editor.node'));
  const people = labelled(element('select'), t('editor.person'));
  const input = labelled(element('input'), SPOKEN).attr({
    type: 'text',
    maxlength: 500,
    placeholder: translate(SPOKEN),
  });
  const submit = button(t('editor.say')).attr('type', 'submit');
  const log = element('div', 'steward-transcript').attr('role', 'log');
  let deployed: RehearsalNode[] = [];
  /** Changes at each fresh start, so that a late answer does not land in the next transcript. */
  let transcriptId = 0;
  let anew = true;

  function startOver(): void {
    transcriptId += 1;
    anew = true;
    log.empty();
  }

  function showPeople(): void {
    const listed = deployed.find(({ node }) => node === nodes.val())?.people ?? [];
    const familyFirst = listed.toSorted((a, b) => Number(b.role === 'family') - Number(a.role === 'family'));
    const choices = familyFirst.map(({ name, role }): Choice => [name, `${name} (${translate(roleLabel(role))})`]);
    setChoices(people, listed.length > 0 ? [...choices, ['', translate(t('editor.stranger'))]] : []);
  }

  const showDeployed = showLatest<RehearsalNode[]>(note, (found) => {
    deployed = found;
    setChoices(
      nodes,
      found.map(({ node, name }) => [node, name]),
    ).toggle(found.length > 1);
    showPeople();
    note.text(translate(found.length === 0 ? NO_NODE : RED.user.hasPermission('flows.write') ? ABOUT : NO_PERMISSION));
    content.children('form, .steward-speaker').toggle(found.length > 0);
  });

  function show(rows: JQuery[]): void {
    log.append(rows).children().slice(0, -MAX_ROWS).remove();
    input[0]?.scrollIntoView({ block: 'nearest' });
  }

  function speak(event: JQuery.Event): void {
    event.preventDefault();
    const text = valueOf(input);
    if (text === '' || submit.prop('disabled')) return;
    const message: RehearsalMessage = { node: valueOf(nodes), person: valueOf(people), text, anew };
    const sentIn = transcriptId;
    anew = false;
    input.val('');
    submit.prop('disabled', true);
    show([element('p', 'steward-bubble steward-said', text)]);
    request<RehearsalResult>(REHEARSAL_ROUTE, message)
      .finally(() => submit.prop('disabled', false))
      .then((rehearsed) => sentIn === transcriptId && show(rowsOf(rehearsed)))
      .catch(
        (error: unknown) =>
          sentIn === transcriptId && show([element('p', 'steward-warning', (error as Error).message)]),
      );
  }

  nodes.on('change', showPeople).add(people).on('change', startOver);
  const content = element('div', 'steward-rehearsal').append(
    note,
    element('div', 'steward-speaker').append(nodes, people, button(t('editor.startOver')).on('click', startOver)),
    log,
    element('form').append(input, submit).on('submit', speak),
  );
  return { content, refresh: () => showDeployed(request(REHEARSAL_ROUTE)) };
}
