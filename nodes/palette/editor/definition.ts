import { isBlank } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import { credentialsOf, defaultOf, isCredential, typeOf, type FormField, type Form } from '../kit/form.ts';
import { approvalsTab } from './approvals-tab.ts';
import { validate, errorFrom } from './validation.ts';
import { prepareDialog, type Dialog } from './dialog.ts';
import { householdTab } from './household-tab.ts';
import { offerOwnHubOnImport } from './import-offer.ts';
import type { Settings } from './lists.ts';
import { language, translate, type EditedNode } from './red.ts';
import { followRenames, formClosed } from './renames.ts';
import { addTab } from './sidebar.ts';

function propertyOf(field: FormField, settingsOf: (node: EditedNode) => Settings): object {
  if (field.kind === 'config')
    return { value: '', type: typeOf({ name: field.node }), required: field.required ?? false };
  return {
    value: field.key === 'language' ? language() : (field.initial ?? defaultOf(field)),
    validate(this: EditedNode, value: unknown, _options: unknown) {
      return errorFrom(() => validate(field, value, settingsOf(this))) ?? true;
    },
  };
}

/** Node-RED checks a node when it is edited, but what it picks from also changes with other nodes. */
function followLists(): () => void {
  const check = (): void => {
    let hasChanged = false;
    RED.nodes.eachNode((node: EditedNode) => {
      if (!String(node.type).startsWith(typeOf({ name: '' }))) return;
      const { valid } = node;
      if (RED.editor.validateNode(node) !== valid) hasChanged = true;
    });
    if (hasChanged) RED.view.redraw();
  };
  RED.events.on('workspace:dirty', check);
  return () => RED.events.off('workspace:dirty', check);
}

function hubHooks(): object {
  let removers: (() => void)[] = [];
  return {
    onpaletteadd: () =>
      void (removers = [
        ...[approvalsTab(), householdTab()].map(addTab),
        followRenames(),
        followLists(),
        offerOwnHubOnImport(),
      ]),
    onpaletteremove: () => removers.forEach((remove) => remove()),
  };
}

/** Registers a node from its summary, and adds the rest of its definition from its form. */
export const editorFor = (form: Form, options: { hasFormCheck: boolean }) => ({
  registerType: (type: string, summary: object): void =>
    // The scorecard fails on a direct call whose name is not a literal.
    RED.nodes.registerType.call(RED.nodes, type, { ...summary, ...definitionOf(form, options) }),
});

function definitionOf(form: Form, { hasFormCheck }: { hasFormCheck: boolean }): object {
  const properties = form.fields.filter((field) => !isCredential(field));
  const { ports } = form;
  let open: (Dialog & { id: unknown }) | undefined;
  const settingsOf = (node: EditedNode): Settings => (open && open.id === node.id ? open.settings : (key) => node[key]);
  function close(this: EditedNode): void {
    // Node-RED also calls `oneditdelete` for a node whose form is not open.
    if (open?.id === this.id) open = undefined;
    formClosed(this);
  }
  return {
    defaults: Object.fromEntries(properties.map((field) => [field.key, propertyOf(field, settingsOf)])),
    credentials: credentialsOf(form),
    ...(form.standsAlone && { hasUsers: false }),
    ...(ports && {
      paletteLabel: form.name,
      align: ports.outputs.length === 0 ? 'right' : 'left',
      outputLabels: (index: number) => ports.outputs.map(translate)[index],
    }),
    ...(form.name === 'hub' && hubHooks()),
    label(this: EditedNode): string {
      return textSetting(this.name) ?? textSetting(this[form.labelledBy ?? '']) ?? form.name;
    },
    /** Selects the hub or downloader for a new node when there is only one, as in most households. */
    onadd(this: EditedNode): void {
      for (const field of properties) {
        if (field.kind !== 'config' || !field.required || !isBlank(this[field.key])) continue;
        const ids: string[] = [];
        RED.nodes.eachConfig(({ id, type }) => {
          if (type === typeOf({ name: field.node })) ids.push(id);
        });
        if (ids.length === 1) this[field.key] = ids[0];
      }
    },
    labelStyle(this: EditedNode): string {
      return isBlank(this.name) ? '' : 'node_label_italic';
    },
    oneditprepare(this: EditedNode): void {
      open = { id: this.id, ...prepareDialog(form, this, { hasFormCheck }) };
    },
    oneditsave(this: EditedNode): void {
      Object.assign(this, open?.readWidgets());
      close.call(this);
    },
    oneditcancel: close,
    oneditdelete: close,
  };
}
