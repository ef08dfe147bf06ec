import Mustache from 'mustache';
import { isId } from '../../connectors/downloaders/contract.ts';
import { isRecord, recordOf } from '../../lib/json.ts';
import { plain } from '../../lib/plain.ts';
import { badSetting } from '../../lib/settings.ts';
import { formatSize } from '../../lib/units.ts';
import { inEachLanguage, render, t, type Text } from '../../locales/text.ts';
import type { FlowMessage } from '../kit/define.ts';
import { withTranslations } from '../kit/result.ts';

type View = Record<string, unknown>;

/** The user's text for a message, or the first field that the message lacks. */
export type Wording = (msg: FlowMessage) => { text: Text } | { missing: string };

const isTorrent = (value: unknown): value is View => isRecord(value) && isId(value.id);

/** Its name and error were written by strangers, so they are made as safe as in a summary. */
function torrentView(torrent: View): View {
  const { name, error, sizeBytes } = torrent;
  return {
    ...torrent,
    ...(typeof name === 'string' && { name: plain(name, 200) }),
    ...(typeof error === 'string' && { error: plain(error, 200) }),
    size: typeof sizeBytes === 'number' ? formatSize(sizeBytes) : null,
  };
}

/** The fields outside any section. */
function fieldsOf(template: string): string[] {
  try {
    return Mustache.parse(template).flatMap(([type, name]) => (type === 'name' || type === '&' ? [name] : []));
  } catch (error) {
    throw badSetting('text', t('nodes.badTemplate', { detail: error instanceof Error ? error.message : '' }));
  }
}

/** Takes the place of Mustache's escaping for HTML. */
function escape(value: unknown): string {
  if (Array.isArray(value)) return value.map(escape).join(', ');
  if (isTorrent(value)) return String(value.name);
  return isRecord(value) ? JSON.stringify(value) : String(value);
}

/** Reads a Mustache template. One that names a torrent's own fields gives a line for each torrent in the payload. */
export function readWording(template: string): Wording {
  const fields = fieldsOf(template);
  const missingIn = (view: View): string | undefined => {
    const context = new Mustache.Context(view);
    return fields.find((field) => context.lookup(field) === undefined);
  };
  return (msg) => {
    const items: unknown[] = [msg.payload].flat();
    const torrents = items.every(isTorrent) ? items.map(torrentView) : [];
    const result = recordOf(msg.result);
    const whole = {
      ...msg,
      ...(torrents.length > 0 && { payload: Array.isArray(msg.payload) ? torrents : torrents[0] }),
    };
    const isPerTorrent = torrents.length > 0 && missingIn(whole) !== undefined;
    const views = isPerTorrent ? torrents.map((torrent) => ({ ...msg, ...torrent, payload: torrent })) : [whole];
    const missing = views.map(missingIn).find((field) => field !== undefined);
    if (missing !== undefined) return { missing };
    const summary = typeof result.summary === 'string' ? withTranslations(result.summary, msg) : undefined;
    const text = inEachLanguage((language) => {
      const translated = summary && { result: { ...result, summary: render(summary, language) } };
      return views.map((view) => Mustache.render(template, { ...view, ...translated }, {}, { escape })).join('\n');
    });
    return { text };
  };
}
