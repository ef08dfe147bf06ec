import { codeOf } from '../../lib/fault.ts';
import { isRecord } from '../../lib/json.ts';
import { t, type Text } from '../../locales/text.ts';
import { typeOf } from '../kit/form.ts';
import { element, setChoices, valueOf, type Choice } from './elements.ts';
import {
  adapted,
  foreignHubIn,
  lackingIn,
  nameOf,
  replacementsFor,
  SHARED_NODES,
  type FlowNode,
} from './import-choices.ts';
import { withEditorLanguage, withTranslatedLabels } from './import-language.ts';
import { configNodes, translate } from './red.ts';

/** By imported id, the id of the user's node that takes its place. */
type Replaced = Map<string, string>;

const paragraph = (text: Text): JQuery => element('p', '', translate(text));

/** Appends a list of choices for each imported config node, and returns the function that reads them. */
function drawChoices(place: JQuery, hub: FlowNode, imported: FlowNode[], own: FlowNode[]): () => Replaced {
  const rows = Object.entries(SHARED_NODES).flatMap(([name, label]) =>
    imported
      .filter(({ type }) => type === typeOf({ name }))
      .map((node) => {
        const control = element('select');
        place.append(element('label').append(element('span', '', translate(label)), control));
        return { node, control };
      }),
  );
  const lacking = element('div').appendTo(place);
  const ownChoices = (node: FlowNode, hubId?: string): Choice[] =>
    replacementsFor(node, own, hubId).map((each) => [
      each.id,
      translate(t('importing.useOwn', { name: nameOf(each) })),
    ]);
  const [hubRow, ...others] = rows;
  const followHub = (): void => {
    const chosen = own.find(({ id }) => id === hubRow?.control.val());
    for (const { node, control } of others) {
      const add: Choice = ['', translate(t('importing.addImported', { name: nameOf(node) }))];
      setChoices(control.empty(), [...ownChoices(node, chosen?.id), add]);
    }
    const items = chosen ? lackingIn(chosen, hub).map((text) => element('li', '', translate(text))) : [];
    lacking.empty().append(items.length > 0 ? [paragraph(t('importing.lacks')), element('ul').append(items)] : []);
  };
  if (hubRow) setChoices(hubRow.control, ownChoices(hub)).on('change', followHub);
  followHub();
  return () => new Map(rows.map(({ node, control }) => [node.id, valueOf(control)] as const).filter(([, id]) => id));
}

function ask(hub: FlowNode, imported: FlowNode[], own: FlowNode[], proceed: (replaced: Replaced) => void): void {
  const isUsable = replacementsFor(hub, own).length > 0;
  const content = element('div', 'steward-import').append(
    paragraph(isUsable ? t('importing.question') : t('importing.unusable')),
    paragraph(t('importing.why')),
  );
  const read = isUsable && drawChoices(content, hub, imported, own);
  let isAnswered = false;
  const answer = (label: Text, act?: () => void) => ({
    text: translate(label),
    click(): void {
      // The buttons stay on the screen while the question slides away.
      if (isAnswered) return;
      isAnswered = true;
      notification.close();
      act?.();
    },
  });
  const buttons = [
    answer(t('importing.cancel')),
    answer(t('importing.separate'), () => proceed(new Map())),
    ...(read ? [{ ...answer(t('importing.accept'), () => proceed(read())), class: 'primary' }] : []),
  ];
  const notification = RED.notify(content, { modal: true, fixed: true, buttons });
  // Node-RED's import dialog gives the focus to the canvas once this has returned.
  window.setTimeout(() => $(notification).find('button.primary').trigger('focus'));
}

const isFlow = (nodes: unknown): nodes is FlowNode[] =>
  Array.isArray(nodes) &&
  nodes.every((node) => isRecord(node) && typeof node.id === 'string' && typeof node.type === 'string');

/**
 * Asks before a flow with a hub of its own is imported beside the user's. Returns the function that stops that.
 * Node-RED has no hook for it, and its events come after a node of the same id has been replaced, so this wraps the
 * function that its import dialog and a dropped file call.
 */
export function offerOwnHubOnImport(): () => void {
  const { importNodes } = RED.view;
  RED.view.importNodes = (given, options) => {
    const own = configNodes();
    const hasHub = own.some(({ type }) => type === typeOf({ name: 'hub' }));
    const translated = withTranslatedLabels(given);
    const imported = hasHub ? translated : withEditorLanguage(translated);
    const hub = isFlow(imported) && foreignHubIn(imported, own);
    if (!hub) return importNodes(imported, options);
    return ask(hub, imported, own, (replaced) => {
      const nodes = adapted(imported, { own, replaced, newId: () => RED.nodes.id() });
      try {
        importNodes(nodes, options);
      } catch (error) {
        if (codeOf(error) !== 'import_conflict') throw error;
        // Some of its other nodes are here already. This is Node-RED's "Import copy".
        importNodes(nodes, { ...options, generateIds: true });
      }
    });
  };
  return () => void (RED.view.importNodes = importNodes);
}
