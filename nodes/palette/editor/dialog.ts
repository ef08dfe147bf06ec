import { isBlank } from '../../lib/json.ts';
import { textSetting } from '../../lib/settings.ts';
import { inputId, isDrawn, widgetId } from '../kit/catalog.ts';
import { defaultOf, isCredential, type Field, type Form } from '../kit/form.ts';
import { check, markAsTyped } from './checks.ts';
import { followQuotaNames, keepingRowIds } from './named-rows.ts';
import type { EditedNode } from './red.ts';
import { formOpened } from './references.ts';
import { offerStrangers } from './strangers.ts';
import { addTrialPanel } from './trial-panel.ts';
import { whereWidget } from './where-widget.ts';
import { jsonWidget, offerToken, tableWidget, type Widget } from './widgets.ts';

function widgetFor(field: Field): Widget {
  if (field.kind === 'table')
    return field.rowIds ? keepingRowIds(tableWidget(field.columns)) : tableWidget(field.columns);
  return field.kind === 'where' ? whereWidget : jsonWidget(field);
}

/** Completes a node's edit dialog. Returns the function that reads the fields that Node-RED cannot save by itself. */
export function prepareDialog(form: Form, node: EditedNode, { hasTrial }: { hasTrial: boolean }): () => EditedNode {
  const id = String(node.id);
  const properties = form.fields.filter((field) => !isCredential(field));
  const inputOf = (field: Field): JQuery => $(`#${inputId(form, field)}`);
  const typed = (fields: Field[]): EditedNode =>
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
    if (field.kind === 'token') offerToken(input);
    else if (['size', 'duration', 'count'].includes(field.kind))
      input.after(markAsTyped(input, () => check(field, input.val())));
  }

  const drawn = properties.filter(isDrawn).map((field) => {
    const place = $(`#${widgetId(form, field)}`);
    const draw = (value: unknown): (() => unknown) => widgetFor(field)(place.empty(), value);
    return { key: field.key, draw, read: draw(node[field.key]) };
  });
  const readDrawn = (): EditedNode => Object.fromEntries(drawn.map(({ key, read }) => [key, read()]));

  // Looked up now, since a form is out of the page while another lies over it.
  const inputs = new Map(properties.map((field) => [field.key, inputOf(field)]));
  formOpened(node, (key, change) => {
    const widget = drawn.find((each) => each.key === key);
    if (widget) widget.read = widget.draw(change(widget.read()));
    else inputs.get(key)?.val((_index, value) => String(change(value)));
  });

  if (form.name === 'hub') {
    offerStrangers($('#steward-hub-people'), id);
    followQuotaNames($('#steward-hub-people'), $('#steward-hub-quotas'));
  }
  if (hasTrial) {
    addTrialPanel(form, $(form.ports ? '#dialog-form' : '#node-config-dialog-edit-form'), () => ({
      id,
      config: { ...typed(properties), ...readDrawn() },
      credentials: typed(form.fields.filter(isCredential)),
    }));
  }
  return readDrawn;
}
