import { isBlank, recordOf } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import type { FormCheckRequest } from '../kit/editor-api.ts';
import { inputId, hasWidget, widgetId } from '../kit/element-ids.ts';
import { defaultOf, isCredential, typeOf, type FormField, type Form } from '../kit/form.ts';
import { argumentsWidget } from './arguments-widget.ts';
import { button, element, setValue } from './elements.ts';
import type { Settings } from './lists.ts';
import { addClientSettings } from './mcp-client.ts';
import { followQuotaNames, tableWithRowIds } from './named-rows.ts';
import type { OpenForm } from './pickers.ts';
import type { EditedNode } from './red.ts';
import { formOpened } from './renames.ts';
import { suggestStrangers } from './strangers.ts';
import { addFormCheckPanel } from './form-check-panel.ts';
import { whereWidget } from './where-widget.ts';
import { addTokenButton, completeInput, jsonWidget, tableWidget, type Widget } from './widgets.ts';

export interface Dialog {
  settings: Settings;
  /** The fields that Node-RED cannot save by itself. */
  readWidgets: () => EditedNode;
}

function widgetFor(field: FormField): Widget {
  if (field.kind === 'table')
    return field.rowIds ? tableWithRowIds(tableWidget(field.columns)) : tableWidget(field.columns);
  if (field.kind === 'arguments') return argumentsWidget(field);
  return field.kind === 'where' ? whereWidget : jsonWidget(field);
}

/** Node-RED offers a new config node only in the form of a node that refers to it, and none refers to this one. */
const addArrRow = (): JQuery =>
  element('div', 'form-row steward-check-row').append(
    button(t('arr.add')).on('click', () => RED.editor.editConfig('', typeOf({ name: 'arr' }), '_ADD_')),
  );

/** A property that a flow leaves out has its default, and the form has to show that. */
function showSaved(field: FormField, input: JQuery, saved: unknown): void {
  if (field.kind === 'flag') input.prop('checked', String(saved ?? defaultOf(field)) === 'true');
  else if (field.kind === 'config') {
    // Node-RED's own last choice is "none".
    const [only, another] = input.children().not('[value=_ADD_]').toArray();
    if (field.required && isBlank(saved) && only && !another) input.val(String($(only).val()));
  } else if (isBlank(saved)) setValue(input, textSetting(defaultOf(field)) ?? '');
  else if (field.kind === 'pick') setValue(input, textSetting(saved) ?? JSON.stringify(saved));
}

function downloaderInEditor(id: unknown): Pick<FormCheckRequest, 'downloader' | 'hub'> {
  const propertiesOf = (node: EditedNode): EditedNode =>
    Object.fromEntries(Object.keys(recordOf(recordOf(node._def).defaults)).map((key) => [key, node[key]]));
  const node = RED.nodes.node(String(id));
  if (!node) return {};
  const downloader = { id: String(id), config: propertiesOf(node), credentials: recordOf(node.credentials) };
  return { downloader, hub: propertiesOf(RED.nodes.node(String(node.hub)) ?? {}) };
}

/** Completes a node's edit dialog. */
export function prepareDialog(form: Form, node: EditedNode, { hasFormCheck }: { hasFormCheck: boolean }): Dialog {
  const id = String(node.id);
  const dialog = $(form.ports ? '#dialog-form' : '#node-config-dialog-edit-form');
  const properties = form.fields.filter((field) => !isCredential(field));
  // Looked up now, because Node-RED detaches a form from the page while another is open on top of it.
  const inputs = form.fields
    .filter((field) => !hasWidget(field))
    .map((field) => ({ field, input: $(`#${inputId(form, field)}`) }));
  const inputOf = (key: string): JQuery => inputs.find(({ field }) => field.key === key)?.input ?? $();

  const readers = new Map<string, () => unknown>();
  const settings: Settings = (key) => (readers.get(key) ?? (() => node[key]))();
  const read = (fields: FormField[]): EditedNode => Object.fromEntries(fields.map(({ key }) => [key, settings(key)]));
  const open: OpenForm = {
    settings,
    follow(listener) {
      listener();
      // The focus also comes back from a hub's form that was opened on top of this one.
      dialog.on('input change focusin', listener);
    },
  };

  for (const { field, input } of inputs) {
    if (!isCredential(field)) showSaved(field, input, node[field.key]);
    readers.set(field.key, () => (field.kind === 'flag' ? input.prop('checked') : input.val()));
  }
  for (const { field, input } of inputs) {
    if (field.kind === 'token') addTokenButton(input);
    input.after(completeInput(input, field, open));
  }
  const widgets = properties.filter(hasWidget).map((field) => {
    const place = $(`#${widgetId(form, field)}`);
    const draw = (value: unknown): void => void readers.set(field.key, widgetFor(field)(place.empty(), value, open));
    draw(node[field.key]);
    return { key: field.key, draw };
  });

  formOpened(node, (key, change) => {
    const widget = widgets.find((each) => each.key === key);
    if (widget) widget.draw(change(settings(key)));
    else setValue(inputOf(key), String(change(settings(key))));
  });

  if (form.name === 'hub') {
    inputOf('keepDeleted').closest('.form-row').after(addArrRow());
    suggestStrangers($('#steward-hub-people'), id);
    followQuotaNames($('#steward-hub-people'), $('#steward-hub-quotas'));
  }
  const path = form.name === 'mcp-server' && properties.find(({ key }) => key === 'path');
  if (path) addClientSettings(inputOf('token'), open, String(defaultOf(path)));
  if (hasFormCheck) {
    addFormCheckPanel(form, dialog, () => ({
      id,
      config: read(properties),
      credentials: read(form.fields.filter(isCredential)),
      ...downloaderInEditor(settings('downloader')),
    }));
  }
  return { settings, readWidgets: () => read(properties.filter(hasWidget)) };
}
