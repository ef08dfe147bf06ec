import { textSetting } from '../../lib/settings.ts';
import { t, type Text } from '../../locales/text.ts';
import { button, element, labelled, valueOf } from './elements.ts';
import type { OpenForm } from './pickers.ts';
import { translate } from './red.ts';

/** Where a client reaches Node-RED's HTTP nodes. Home Assistant's ingress needs its login, so the add-on's port is given. */
function httpRoot(hubId: unknown): string {
  const { origin, protocol, hostname, pathname } = window.location;
  const host = pathname.startsWith('/api/hassio_ingress/') ? `${protocol}//${hostname}:1880` : origin;
  return textSetting(RED.nodes.node(String(hubId))?.publicUrl) ?? host + (RED.settings.httpNodeRoot || '');
}

function copyRow(label: Text, output: JQuery): JQuery {
  const copy = labelled(button(t('editing.copy')), t('editing.copyOf', { what: label }));
  copy.on('click', () => RED.clipboard.copyText(valueOf(output), copy, 'clipboard.copyMessageValue'));
  return element('div', 'form-row steward-row').append(
    element('label', '', translate(label)),
    element('div', 'steward-copy').append(labelled(output, label).prop('readonly', true), copy),
  );
}

/** Under an mcp-server's token: its URL, and the settings that most clients take. */
export function addClientSettings(token: JQuery, { settings, follow }: OpenForm, defaultPath: string): void {
  const [url, snippet] = [element('input').attr('type', 'text'), element('textarea', 'steward-json').attr('rows', 11)];
  const hint = element('div', 'steward-hint', translate(t('editing.mcpSnippetHint')));
  token
    .closest('.form-row')
    .after(copyRow(t('forms.url'), url), copyRow(t('editing.mcpSnippet'), snippet).append(hint));
  follow(() => {
    const steps = (textSetting(settings('path')) ?? defaultPath).split('/').filter(Boolean);
    const address = [httpRoot(settings('hub')).replace(/\/+$/, ''), ...steps].join('/');
    // What the form hides is not shown here either.
    const shownToken = (token.attr('type') === 'text' && valueOf(token)) || '<token>';
    const steward = { type: 'http', url: address, headers: { Authorization: `Bearer ${shownToken}` } };
    const text = JSON.stringify({ mcpServers: { steward } }, null, 2);
    if (snippet.val() === text) return;
    url.val(address);
    snippet.val(text);
  });
}
