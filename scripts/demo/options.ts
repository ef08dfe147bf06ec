import { parseArgs } from 'node:util';
import { LANGUAGES } from '../../nodes/locales/languages.ts';

export const USAGE = `Usage: npm start -- [options]

With no options it starts a local downloader with generated torrents.

  --url URL        use your own downloader          (or STEWARD_URL)
  --kind KIND      qbittorrent, transmission, deluge, aria2 or rtorrent (or STEWARD_KIND; the first two are found out)
  --username NAME                                   (or STEWARD_USERNAME)
  --password TEXT                                   (or STEWARD_PASSWORD, which keeps it out of your shell's history)
  --api-key KEY    for qBittorrent 5.2 or later     (or STEWARD_API_KEY)
  --mqtt URL       use your own MQTT broker         (or STEWARD_MQTT, with STEWARD_MQTT_USERNAME and _PASSWORD)
  --port PORT      for Node-RED                     (or PORT; 1880, or any free one)
  --language CODE  ${LANGUAGES.join(', ').padEnd(32)} (or STEWARD_LANGUAGE; the first browser's, or the system's)
  --no-open        do not open a browser`;

const VALUES = ['url', 'kind', 'username', 'password', 'api-key', 'mqtt', 'port', 'language'] as const;

export type Options = Record<(typeof VALUES)[number], string | undefined> & { open: boolean; help: boolean };

/** A flag comes before its variable. Throws for an unknown flag. */
export function readOptions(args: string[], env: NodeJS.ProcessEnv): Options {
  const flags = { 'no-open': { type: 'boolean' }, help: { type: 'boolean', short: 'h' } } as const;
  const options = { ...Object.fromEntries(VALUES.map((name) => [name, { type: 'string' } as const])), ...flags };
  const given: Record<string, unknown> = parseArgs({ args, options }).values;
  const variableFor = (name: string): string =>
    name === 'port' ? 'PORT' : `STEWARD_${name.toUpperCase().replace('-', '_')}`;
  const values = Object.fromEntries(VALUES.map((name) => [name, given[name] ?? (env[variableFor(name)] || undefined)]));
  return {
    ...(values as Record<(typeof VALUES)[number], string | undefined>),
    open: !given['no-open'],
    help: Boolean(given.help),
  };
}

/** Transmission names itself to anyone, so no login is spent on finding out. */
export async function kindAt(pasted: string): Promise<string> {
  if (/transmission/i.test(pasted)) return 'transmission';
  const url = URL.parse(pasted.includes('://') ? pasted : `http://${pasted}`);
  const reply = await fetch(url?.origin ?? '', { redirect: 'manual', signal: AbortSignal.timeout(5000) }).catch(
    () => undefined,
  );
  await reply?.body?.cancel();
  const signs = ['server', 'www-authenticate', 'location'].map((header) => reply?.headers.get(header)).join();
  return /transmission/i.test(signs) || (!reply && url?.port === '9091') ? 'transmission' : 'qbittorrent';
}
