import { isBlank } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import { t } from '../../locales/text.ts';
import { inputId, hasWidget, widgetId } from '../kit/element-ids.ts';
import { defaultOf, isCredential, typeOf, type FormField, type Form } from '../kit/form.ts';
import { button, element } from './elements.ts';
import { validate, validateWhileTyping } from './validation.ts';
import { followQuotaNames, tableWithRowIds } from './named-rows.ts';
import type { EditedNode } from './red.ts';
import { formOpened } from './renames.ts';
import { suggestStrangers } from './strangers.ts';
import { addFormCheckPanel } from './form-check-panel.ts';
import { whereWidget } from './where-widget.ts';
import { jsonWidget, addTokenButton, tableWidget, type Widget } from './widgets.ts';

function widgetFor(field: FormField): Widget {
  if (field.kind === 'table')
    return field.rowIds ? tableWithRowIds(tableWidget(field.columns)) : tableWidget(field.columns);
  return field.kind === 'where' ? whereWidget : jsonWidget(field);
}

/** Node-RED offers a new config node only in the form of a node that refers to it, and none refers to this one. */
const addArrRow = (): JQuery =>
  element('div', 'form-row steward-check-row').append(
    button(t('arr.add')).on('click', () => RED.editor.editConfig('', typeOf({ name: 'arr' }), '_ADD_')),
  );

/** Completes a node's edit dialog. Returns the function that reads the fields that Node-RED cannot save by itself. */
export function prepareDialog(
  form: Form,
  node: EditedNode,
  { hasFormCheck }: { hasFormCheck: boolean },
): () => EditedNode {
  const id = String(node.id);
  const properties = form.fields.filter((field) => !isCredential(field));
  const inputOf = (field: FormField): JQuery => $(`#${inputId(form, field)}`);
  const readInputs = (fields: FormField[]): EditedNode =>
    Object.fromEntries(
      fields.map((field) => [field.key, field.kind === 'flag' ? inputOf(field).prop('checked') : inputOf(field).val()]),
    );

  // A property that a flow leaves out has its default, and the form has to show that.
  for (const field of properties) {
    const saved = node[field.key];
    if (field.kind === 'flag') inputOf(field).prop('checked', String(saved ?? defaultOf(field)) === 'true');
    else if (field.kind !== 'config' && isBlank(saved)) inputOf(field).val(textSetting(defaultOf(field)) ?? '');
  }
  for (const field of form.fields) {
    const input = inputOf(field);
    if (field.kind === 'token') addTokenButton(input);
    else if (['size', 'duration', 'count'].includes(field.kind))
      input.after(validateWhileTyping(input, () => validate(field, input.val())));
  }

  const widgets = properties.filter(hasWidget).map((field) => {
    const place = $(`#${widgetId(form, field)}`);
    const draw = (value: unknown): (() => unknown) => widgetFor(field)(place.empty(), value);
    return { key: field.key, draw, read: draw(node[field.key]) };
  });
  const readWidgets = (): EditedNode => Object.fromEntries(widgets.map(({ key, read }) => [key, read()]));

  // Looked up now, because Node-RED detaches a form from the page while another is open on top of it.
  const inputs = new Map(properties.map((field) => [field.key, inputOf(field)]));
  formOpened(node, (key, change) => {
    const widget = widgets.find((each) => each.key === key);
    if (widget) widget.read = widget.draw(change(widget.read()));
    else inputs.get(key)?.val((_index, value) => String(change(value)));
  });

  if (form.name === 'hub') {
    $('#node-config-input-keepDeleted').closest('.form-row').after(addArrRow());
    suggestStrangers($('#steward-hub-people'), id);
    followQuotaNames($('#steward-hub-people'), $('#steward-hub-quotas'));
  }
  if (hasFormCheck) {
    addFormCheckPanel(form, $(form.ports ? '#dialog-form' : '#node-config-dialog-edit-form'), () => ({
      id,
      config: { ...readInputs(properties), ...readWidgets() },
      credentials: readInputs(form.fields.filter(isCredential)),
    }));
  }
  return readWidgets;
}
