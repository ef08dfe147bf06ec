import { words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';
import {
  REHEARSAL_ROUTE,
  type Line,
  type Rehearsed,
  type RehearsedCall,
  type Stage,
} from '../../features/family/rehearsal-api.ts';
import { button, element, labelled, offer, valueOf, type Choice } from './elements.ts';
import { say } from './red.ts';
import { ask, newest } from './requests.ts';

const DECISIONS: Record<RehearsedCall['decision'], Text> = {
  read: words('allowed', '允许'),
  run: words('allowed; only simulated', '允许；仅模拟'),
  ask: words('needs approval; only simulated', '需要批准；仅模拟'),
  refused: words('refused', '拒绝'),
  failed: words('failed', '失败'),
};

const ABOUT = words(
  'Type what someone might say. Searches are real; nothing is added, deleted or sent.',
  '输入家人可能说的话。搜索是真实的，但不会添加、删除或发送任何东西。',
);
const NO_NODE = words('Deploy a family-request node to rehearse with it.', '部署一个 family-request 节点后即可演练。');
const NO_PERMISSION = words('Only a user who may deploy can rehearse.', '只有可以部署流程的用户才能演练。');
const SPOKEN = words('What they say', '说的话');
const MOST_SHOWN = 200;

function callRow({ tool, args, decision, code, summary }: RehearsedCall): JQuery {
  const { query } = args as { query?: unknown };
  return element('details', `steward-call steward-call-${decision}`).append(
    element('summary').append(
      element('code', '', tool),
      typeof query === 'string' ? element('bdi', '', ` “${query}”`) : $(),
      element('span', 'steward-decision', say(DECISIONS[decision]) + (code === null ? '' : ` (${code})`)),
      element('small', '', summary),
    ),
    element('pre', '', JSON.stringify(args, null, 1)),
  );
}

function rowsOf({ route, calls, reply, later, toOwner }: Rehearsed): JQuery[] {
  const bubble = (kind: string, label: Text, text: string | null): JQuery[] =>
    text === null
      ? []
      : [element('p', `steward-bubble ${kind}`).append(element('small', '', say(label)), element('bdi', '', text))];
  return [
    ...bubble('steward-aside', words('Routing', '分流'), route),
    ...calls.map(callRow),
    ...toOwner.flatMap((text) => bubble('steward-aside', words('To the owner', '发给主人'), text)),
    ...bubble('steward-reply', words('Reply', '回答'), reply),
    ...bubble('steward-reply', words('Later, once it has arrived', '下载完成之后'), later),
  ];
}

/** Lets the owner play a family member. `refresh` finds out what is deployed. */
export function rehearsalPanel(): { content: JQuery; refresh: () => void } {
  const note = element('p', 'steward-note');
  const nodes = labelled(element('select'), words('Node', '节点'));
  const people = labelled(element('select'), words('Person', '人员'));
  const input = labelled(element('input'), SPOKEN).attr({ type: 'text', maxlength: 500, placeholder: say(SPOKEN) });
  const submit = button(words('Say', '发送')).attr('type', 'submit');
  const log = element('div', 'steward-transcript').attr('role', 'log');
  let stages: Stage[] = [];
  /** Counts fresh starts, so that a late answer does not land in the next transcript. */
  let take = 0;
  let anew = true;

  function startOver(): void {
    take += 1;
    anew = true;
    log.empty();
  }

  function showPeople(): void {
    const listed = stages.find(({ node }) => node === nodes.val())?.people ?? [];
    const familyFirst = listed.toSorted((a, b) => Number(b.role === 'family') - Number(a.role === 'family'));
    const choices = familyFirst.map(({ name, role }): Choice => [name, `${name} (${role})`]);
    offer(people, listed.length > 0 ? [...choices, ['', say(words('a stranger', '陌生人'))]] : []);
  }

  const showStages = newest<Stage[]>(note, (found) => {
    stages = found;
    offer(
      nodes,
      found.map(({ node, name }) => [node, name]),
    ).toggle(found.length > 1);
    showPeople();
    note.text(say(found.length === 0 ? NO_NODE : RED.user.hasPermission('flows.write') ? ABOUT : NO_PERMISSION));
    content.children('form, .steward-cast').toggle(found.length > 0);
  });

  function show(rows: JQuery[]): void {
    log.append(rows).children().slice(0, -MOST_SHOWN).remove();
    input[0]?.scrollIntoView({ block: 'nearest' });
  }

  function speak(event: JQuery.Event): void {
    event.preventDefault();
    const text = valueOf(input);
    if (text === '' || submit.prop('disabled')) return;
    const line: Line = { node: valueOf(nodes), person: valueOf(people), text, anew };
    const during = take;
    anew = false;
    input.val('');
    submit.prop('disabled', true);
    show([element('p', 'steward-bubble steward-said', text)]);
    ask<Rehearsed>(REHEARSAL_ROUTE, line)
      .finally(() => submit.prop('disabled', false))
      .then((rehearsed) => during === take && show(rowsOf(rehearsed)))
      .catch((error: unknown) => during === take && show([element('p', 'steward-warning', (error as Error).message)]));
  }

  nodes.on('change', showPeople).add(people).on('change', startOver);
  const content = element('div', 'steward-rehearsal').append(
    note,
    element('div', 'steward-cast').append(nodes, people, button(words('Start over', '重来')).on('click', startOver)),
    log,
    element('form').append(input, submit).on('submit', speak),
  );
  return { content, refresh: () => showStages(ask(REHEARSAL_ROUTE)) };
}
