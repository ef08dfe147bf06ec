import { Socket } from 'node:net';
import type { Transporter } from 'nodemailer';
import { codeOf, Fault } from '../lib/fault.ts';
import { escapeHtml } from '../lib/html.ts';
import { scrubForeign } from '../lib/scrub.ts';
import { SECOND } from '../lib/units.ts';
import { t } from '../locales/text.ts';

export interface MailServer {
  host: string;
  port: number;
  /** TLS from the first byte, as on port 465. Otherwise STARTTLS. */
  secure: boolean;
  from: string;
  username: string | undefined;
  password: string | undefined;
}

export interface Mail {
  to: string;
  subject: string;
  text: string;
  /** A trusted link, put after the text. Nothing in the text itself becomes a link. */
  link?: string;
}

const TIMEOUT_MS = 20 * SECOND;

export const isMailAddress = (text: string): boolean => /^[^\s@<>,;:"()]+@[^\s@<>,;:"()]+$/.test(text);

/** Rejects with a fault that names the cause. The subject and text stay text, whatever they hold. */
export function sendMail(server: MailServer, { to, subject, text, link }: Mail, signal: AbortSignal): Promise<void> {
  const anchor = link === undefined ? '' : `\n<a href="${escapeHtml(link)}">${escapeHtml(link)}</a>`;
  return withTransport(server, signal, (transport) =>
    transport.sendMail({
      from: server.from,
      to: { name: '', address: to },
      // Breaking up "=?" keeps a name from being read as an encoded word.
      subject: subject.replace(/\s+/g, ' ').replaceAll('=?', '= ?'),
      text: link === undefined ? text : `${text}\n${link}`,
      html: `<div style="font-family: sans-serif; white-space: pre-wrap">${escapeHtml(text)}${anchor}</div>`,
    }),
  );
}

/** Connects and logs in, and sends nothing. */
export const checkMailServer = (server: MailServer, signal: AbortSignal): Promise<void> =>
  withTransport(server, signal, (transport) => transport.verify());

async function withTransport(
  server: MailServer,
  signal: AbortSignal,
  work: (transport: Transporter) => Promise<unknown>,
): Promise<void> {
  const { createTransport } = await import('nodemailer');
  signal.throwIfAborted();
  // Our own socket, since nodemailer has no other way to stop a delivery that is under way.
  const socket = new Socket();
  const abort = (): void => void socket.destroy();
  signal.addEventListener('abort', abort);
  // A socket that was destroyed during the DNS look-up is reopened by `connect`.
  socket.on('connect', () => signal.aborted && abort());
  const transport = createTransport({
    host: server.host,
    port: server.port,
    secure: server.secure,
    socket,
    // A password never crosses a network unencrypted, even if the offer of STARTTLS was stripped.
    requireTLS: server.password !== undefined && !/^(localhost|127(\.\d+){3}|::1)$/.test(server.host),
    ...(server.username !== undefined && { auth: { user: server.username, pass: server.password ?? '' } }),
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: TIMEOUT_MS,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  try {
    await work(transport);
  } catch (error) {
    throw explain(error, server);
  } finally {
    signal.removeEventListener('abort', abort);
    transport.close();
    socket.destroy();
  }
}

function explain(error: unknown, { host, port }: MailServer): Fault {
  if (codeOf(error) === 'EAUTH') {
    return new Fault('wrong_password', t('mail.loginRefused', { host }));
  }
  const detail = scrubForeign(error instanceof Error ? error.message : '');
  return new Fault('mail_failed', t('mail.failed', { host, port, detail }));
}
