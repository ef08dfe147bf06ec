import { Socket } from 'node:net';
import { hostname } from 'node:os';
import { Readable } from 'node:stream';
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
  /** What this machine calls itself in EHLO. */
  clientName?: string | undefined;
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

export const isHostName = (text: string): boolean => /^(?![\d.]+$)[a-z\d-]+(\.[a-z\d-]+)*$/i.test(text);

/** The address in a sender as it was typed, and the rest as its name. Nodemailer refuses all but the standard order. */
function mailboxOf(typed: string): { name: string; address: string } {
  const [found = typed, address = found] =
    /<([^<>]+@[^<>]+)>/.exec(typed) ?? /[^\s@<>,;:"()]+@(?:\.\s+|[^\s@<>,;:"()])+/.exec(typed) ?? [];
  const name = typed.replace(found, ' ').replace(/^[\s"<>(),;:]+|[\s"<>(),;:]+$/g, '');
  return { name, address: address.replace(/\s/g, '') };
}

/** Nodemailer sends `[127.0.0.1]` for a machine with no domain, which some relays refuse. Others refuse a bare name. */
function ownName(): string {
  const name = hostname();
  if (!isHostName(name) || /^localhost\b/i.test(name)) return 'node-red.local';
  return name.includes('.') ? name : `${name}.local`;
}

/** Rejects with a fault that names the cause. The subject and text stay text, whatever they hold. */
export function sendMail(server: MailServer, { to, subject, text, link }: Mail, signal: AbortSignal): Promise<void> {
  const anchor = link === undefined ? '' : `\n<a href="${escapeHtml(link)}">${escapeHtml(link)}</a>`;
  return withTransport(server, signal, (transport) =>
    transport.sendMail({
      from: mailboxOf(server.from),
      to: { name: '', address: to },
      // Breaking up "=?" keeps a name from being read as an encoded word.
      subject: subject.replace(/\s+/g, ' ').replaceAll('=?', '= ?'),
      text: link === undefined ? text : `${text}\n${link}`,
      html: `<div style="font-family: sans-serif; white-space: pre-wrap">${escapeHtml(text)}${anchor}</div>`,
    }),
  );
}

/** Connects and logs in, and sends nothing. With no login, it finds out whether the server would take mail without. */
export async function checkMailServer(server: MailServer, signal: AbortSignal): Promise<void> {
  if (server.username !== undefined) return withTransport(server, signal, (transport) => transport.verify());
  const { default: SmtpConnection } = await import('nodemailer/lib/smtp-connection');
  const { address } = mailboxOf(server.from);
  await withSocket(server, signal, async (options) => {
    const connection = new SmtpConnection(options);
    await new Promise<void>((resolve, reject) => {
      // It is first read once the envelope is accepted. A mail that never ends is never delivered.
      const noMail = new Readable({ read: () => resolve() });
      // The sender need not have a mailbox, so its refusal as a recipient says nothing by itself.
      const onRefusal = (error: SmtpError | null): void =>
        error && (error.command !== 'RCPT TO' || needsLogin(error)) ? reject(error) : resolve();
      connection.on('error', reject);
      connection.on('end', () => reject(new Error('Connection closed')));
      connection.connect((error) =>
        error ? reject(error) : connection.send({ from: address, to: address }, noMail, onRefusal),
      );
    }).finally(() => connection.close());
  });
}

async function withTransport(
  server: MailServer,
  signal: AbortSignal,
  work: (transport: Transporter) => Promise<unknown>,
): Promise<void> {
  const { createTransport } = await import('nodemailer');
  await withSocket(server, signal, async (options) => {
    const transport = createTransport({
      ...options,
      ...(server.username !== undefined && { auth: { user: server.username, pass: server.password ?? '' } }),
      disableFileAccess: true,
      disableUrlAccess: true,
    });
    await work(transport).finally(() => transport.close());
  });
}

const connectionOptions = (server: MailServer, socket: Socket) => ({
  host: server.host,
  port: server.port,
  secure: server.secure,
  name: server.clientName ?? ownName(),
  socket,
  // A password never crosses a network unencrypted, even if the offer of STARTTLS was stripped.
  requireTLS: server.password !== undefined && !/^(localhost|127(\.\d+){3}|::1)$/.test(server.host),
  connectionTimeout: TIMEOUT_MS,
  greetingTimeout: TIMEOUT_MS,
  socketTimeout: TIMEOUT_MS,
});

async function withSocket(
  server: MailServer,
  signal: AbortSignal,
  work: (options: ReturnType<typeof connectionOptions>) => Promise<void>,
): Promise<void> {
  signal.throwIfAborted();
  // Our own socket, since nodemailer has no other way to stop a delivery that is under way.
  const socket = new Socket();
  const abort = (): void => void socket.destroy();
  signal.addEventListener('abort', abort);
  let hasConnected = false;
  socket.on('connect', () => {
    hasConnected = true;
    // A socket that was destroyed during the DNS look-up is reopened by `connect`.
    if (signal.aborted) abort();
  });
  try {
    await work(connectionOptions(server, socket));
  } catch (error) {
    throw explain(error, server, { wasSilent: hasConnected && socket.bytesRead === 0 });
  } finally {
    signal.removeEventListener('abort', abort);
    socket.destroy();
  }
}

interface SmtpError extends Error {
  command?: string | undefined;
  response?: string | undefined;
}

/** Servers disagree on the code: the standard's is 530, 163 Mail gives 553, QQ Mail 503, and Postfix denies relaying. */
const needsLogin = ({ response = '' }: SmtpError): boolean =>
  /^530(?!.*STARTTLS)|^5.*(auth|log ?in|relay)/is.test(response);

/** Postfix holds back its refusal of the name until the recipient is given. */
const refusesName = ({ command = '', response }: SmtpError): boolean =>
  response !== undefined && (/^(EH|HE)LO$/.test(command) || /\b(eh|he)lo\b.*(reject|invalid)/i.test(response));

function explain(error: unknown, server: MailServer, { wasSilent }: { wasSilent: boolean }): Fault {
  const { host, port } = server;
  const failure: SmtpError = error instanceof Error ? error : new Error();
  if (codeOf(error) === 'EAUTH') return new Fault('wrong_password', t('mail.loginRefused', { host }));
  if (refusesName(failure)) {
    const [name, detail] = [server.clientName ?? ownName(), scrubForeign(failure.response ?? '')];
    return new Fault('mail_failed', t('mail.nameRefused', { host, name, detail }));
  }
  if (server.username === undefined && needsLogin(failure))
    return new Fault('mail_failed', t('mail.loginNeeded', { host }));
  if (server.secure && /wrong version number|packet length too long|unknown protocol/i.test(failure.message))
    return new Fault('mail_failed', t('mail.portIsPlain', { host, port }));
  if (!server.secure && wasSilent) return new Fault('mail_failed', t('mail.portIsSilent', { host, port }));
  if (failure.command === 'STARTTLS' && failure.response)
    return new Fault('mail_failed', t('mail.noStartTls', { host, port }));
  return new Fault('mail_failed', t('mail.failed', { host, port, detail: scrubForeign(failure.message) }));
}
