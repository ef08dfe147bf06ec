import { escapeHtml } from '../../lib/html.ts';
import { render, type Language, type Text } from '../../locales/text.ts';
import { inputId, hasWidget, widgetId } from './element-ids.ts';
import { typeOf, type FormField, type Form } from './form.ts';

// Runs at build time: turns the forms into Node-RED's HTML templates and message catalogues.

/** Registers a string under a key, and returns the attribute that shows it. */
type Translate = (key: string, text: Text) => string;

function control(id: string, field: FormField, translate: Translate): string {
  switch (field.kind) {
    case 'choice': {
      const options = Object.entries(field.choices).map(
        ([value, label], index) =>
          `<option value="${escapeHtml(value)}" ${translate(`choice${index}`, label)}></option>`,
      );
      return `<select id="${id}">${options.join('')}</select>`;
    }
    case 'pick':
      return `<select id="${id}"></select>`;
    case 'area':
      return `<textarea id="${id}" rows="4"></textarea>`;
    case 'secret':
    case 'token':
      return `<input type="password" id="${id}" autocomplete="new-password">`;
    default: {
      const suggestions = 'suggestions' in field ? field.suggestions : undefined;
      if (!suggestions) return `<input type="text" id="${id}">`;
      const options = suggestions.map((value) => `<option value="${escapeHtml(value)}"></option>`).join('');
      return `<input type="text" id="${id}" list="${id}-list"><datalist id="${id}-list">${options}</datalist>`;
    }
  }
}

function row(form: Form, field: FormField, translate: Translate): string {
  const id = inputId(form, field);
  const label = translate('label', field.label);
  const hint = field.hint ? `<div class="steward-hint" ${translate('hint', field.hint)}></div>` : '';
  if (field.kind === 'flag') {
    return `<div class="form-row steward-flag"><input type="checkbox" id="${id}"><label for="${id}" ${label}></label>${hint}</div>`;
  }
  if (hasWidget(field))
    return `<div class="form-row steward-wide"><label ${label}></label>${hint}<div id="${widgetId(form, field)}"></div></div>`;
  return `<div class="form-row steward-row"><label for="${id}" ${label}></label> ${control(id, field, translate)}${hint}</div>`;
}

/** The templates of all forms, which are the same in every language, and the catalogue that fills them in one. */
export function renderForms(forms: readonly Form[], language: Language): { html: string; catalog: object } {
  const strings: Record<string, Record<string, Record<string, string>>> = {};
  const templates = forms.map((form) => {
    const rows = form.fields.map((field) =>
      row(form, field, (key, text) => {
        ((strings[form.name] ??= {})[field.key] ??= {})[key] = render(text, language);
        return `data-i18n="${form.name}.${field.key}.${key}"`;
      }),
    );
    return `<script type="text/html" data-template-name="${typeOf(form)}">\n${rows.join('\n')}\n</script>`;
  });
  // The editor script reads `language` to render its own messages.
  return { html: templates.join('\n'), catalog: { language, ...strings } };
}
