import { buildInRoot } from './daemon.ts';
import { reservePort } from './ports.ts';
import { launchServer } from './server.ts';

/** Starts the ntfy server of a Debian root on a free loopback port. It keeps its messages in memory. */
export async function startNtfy(root: string): Promise<{ url: string; stop: () => Promise<void> }> {
  const { program, args, env } = buildInRoot(root, 'ntfy');
  const address = `127.0.0.1:${await reservePort()}`;
  const url = `http://${address}`;
  const server = await launchServer({
    program,
    args: [...args, 'serve', '--config', '/dev/null', '--listen-http', address],
    env,
    onOutput: () => {},
    isReady: () =>
      fetch(`${url}/v1/health`).then(
        ({ ok }) => ok,
        () => false,
      ),
    patienceMs: 30_000,
  });
  return { url, stop: () => server.end() };
}
