import { isBlank } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import { credentialsOf, defaultOf, isCredential, typeOf, type FormField, type Form } from '../kit/form.ts';
import { approvalsTab } from './approvals-tab.ts';
import { validate, errorFrom } from './validation.ts';
import { prepareDialog } from './dialog.ts';
import { householdTab } from './household-tab.ts';
import { offerOwnHubOnImport } from './import-offer.ts';
import { language, translate, type EditedNode } from './red.ts';
import { followRenames, formClosed } from './renames.ts';
import { addTab } from './sidebar.ts';

function propertyOf(field: FormField): object {
  if (field.kind === 'config')
    return { value: '', type: typeOf({ name: field.node }), required: field.required ?? false };
  return {
    value: field.key === 'language' ? language() : (field.initial ?? defaultOf(field)),
    validate: (value: unknown, _options: unknown) => errorFrom(() => validate(field, value)) ?? true,
  };
}

function hubHooks(): object {
  let removers: (() => void)[] = [];
  return {
    onpaletteadd: () =>
      void (removers = [...[approvalsTab(), householdTab()].map(addTab), followRenames(), offerOwnHubOnImport()]),
    onpaletteremove: () => removers.forEach((remove) => remove()),
  };
}

/** What `RED.nodes.registerType` takes, made from a form. */
export function definitionOf(form: Form, { hasFormCheck }: { hasFormCheck: boolean }): object {
  const properties = form.fields.filter((field) => !isCredential(field));
  const { ports } = form;
  let readWidgets: (() => EditedNode) | undefined;
  return {
    category: ports ? 'steward' : 'config',
    defaults: Object.fromEntries(properties.map((field) => [field.key, propertyOf(field)])),
    credentials: credentialsOf(form),
    ...(form.standsAlone && { hasUsers: false }),
    ...(ports && {
      color: '#8fc7b8',
      icon: `${typeOf(form)}.svg`,
      paletteLabel: form.name,
      inputs: ports.input ? 1 : 0,
      outputs: ports.outputs.length,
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
      readWidgets = prepareDialog(form, this, { hasFormCheck });
    },
    oneditsave(this: EditedNode): void {
      Object.assign(this, readWidgets?.());
      formClosed(this);
    },
    oneditcancel(this: EditedNode): void {
      formClosed(this);
    },
  };
}
