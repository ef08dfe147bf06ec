import { sendMail, type MailServer } from '../../connectors/mail.ts';
import { iso } from '../../lib/clock.ts';
import { Fault } from '../../lib/fault.ts';
import { exchange } from '../../lib/http.ts';
import { plain } from '../../lib/plain.ts';
import { hostOf } from '../../lib/scrub.ts';
import { SECOND } from '../../lib/units.ts';
import { findLanguage } from '../../locales/languages.ts';
import { render, t, type Language, type Text } from '../../locales/text.ts';
import { isOwner, splitIdentity, type Person } from '../people.ts';
import type { Channels } from './channels.ts';
import { Outbox, type QueuedNotice, type OutboxParts, type Route } from './outbox.ts';

interface Notice {
  text: Text;
  event?: string | undefined;
  /** Only this route. Without it, every route that the person has. */
  route?: Route | undefined;
}

export interface NotifierParts extends OutboxParts {
  people: readonly Person[];
  language: Language;
  mail: MailServer | undefined;
  /** Gets the owners' notices as JSON. */
  webhook: string | undefined;
  channels: Channels;
  redact: (text: string) => string;
}

const LONGEST_NOTICE = 20_000;

const digestOf = (queued: readonly QueuedNotice[]): string => queued.map((notice) => notice.text).join('\n');

/** Gets a notice to a person by the routes that they have. An open chat gets it at once; the rest go by the outbox. */
export class Notifier {
  readonly outbox: Outbox;
  readonly #parts: NotifierParts;

  constructor(parts: NotifierParts) {
    this.#parts = parts;
    this.outbox = new Outbox({
      ...parts,
      deliverBy: {
        chat: async (queued) => this.#chat(queued),
        mail: (queued, signal) => this.#mail(queued, signal),
        webhook: (queued, signal) => this.#webhook(queued, signal),
      },
    });
    parts.channels.opened.listen(() => this.outbox.retrySoon('chat'));
  }

  /** `to` is `owner` or a person's name. Throws `nobody_to_tell` when no route leads there. */
  tell(to: string, { text, event, route: only }: Notice): void {
    const { people, channels, mail, webhook, clock, redact } = this.#parts;
    const uses = (route: Route): boolean => (only ?? route) === route;
    const queued: QueuedNotice[] = [];
    const toQueued = (route: Route, name: string, language: Language): QueuedNotice => ({
      route,
      to: name,
      text: redact(render(text, language)).slice(0, LONGEST_NOTICE),
      language,
      event,
      at: clock.now(),
    });
    let told = false;
    for (const person of people.filter((each) => (to === 'owner' ? isOwner(each) : each.name === to))) {
      const mailed = uses('mail') && mail !== undefined && person.email !== undefined;
      if (mailed) queued.push(toQueued('mail', person.name, person.language));
      if (!uses('chat') || person.identities.length === 0) continue;
      const chat = toQueued('chat', person.name, person.language);
      if (channels.tell(person, { text: chat.text })) told = true;
      else if (!mailed) queued.push(chat);
    }
    if (to === 'owner' && webhook !== undefined && uses('webhook'))
      queued.push(toQueued('webhook', to, this.#parts.language));
    if (!told && queued.length === 0) throw nobodyToTell(to);
    this.outbox.post(queued);
  }

  /** Whether a notice would get to this person now. A route whose last try failed does not count. */
  reaches({ name, email, identities }: Person): boolean {
    const { channels, mail } = this.#parts;
    if (identities.some((identity) => channels.serves(splitIdentity(identity).channel))) return true;
    return mail !== undefined && email !== undefined && !this.outbox.isFailing({ route: 'mail', to: name });
  }

  reachesAnOwner(): boolean {
    const { people, webhook } = this.#parts;
    if (webhook !== undefined && !this.outbox.isFailing({ route: 'webhook', to: 'owner' })) return true;
    return people.some((person) => isOwner(person) && this.reaches(person));
  }

  #person(name: string): Person | undefined {
    return this.#parts.people.find((person) => person.name === name);
  }

  #chat(queued: readonly [QueuedNotice, ...QueuedNotice[]]): void {
    const person = this.#person(queued[0].to);
    if (person && this.#parts.channels.tell(person, { text: digestOf(queued) })) return;
    throw new Fault('no_chat', t('core.noChat'));
  }

  async #mail(queued: readonly [QueuedNotice, ...QueuedNotice[]], signal: AbortSignal): Promise<void> {
    const [{ to, text, language }] = queued;
    const person = this.#person(to);
    if (!this.#parts.mail || person?.email === undefined) throw nobodyToTell(to);
    const n = queued.length;
    const title = n === 1 ? t('core.noticeSubject', { text: plain(text, 100) }) : t('core.digestSubject', { n });
    // It may have been stored in a language that the pack no longer has.
    const subject = render(title, findLanguage(language) ?? person.language);
    await sendMail(this.#parts.mail, { to: person.email, subject, text: digestOf(queued) }, signal);
  }

  async #webhook(queued: readonly QueuedNotice[], signal: AbortSignal): Promise<void> {
    const url = this.#parts.webhook;
    if (url === undefined) throw nobodyToTell('owner');
    const notices = queued.map(({ text, event, at }) => ({ text, event: event ?? null, time: iso(at) }));
    const { status } = await exchange({
      url,
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ text: digestOf(queued), notices }),
      timeoutMs: 20 * SECOND,
      maxBytes: 1e6,
      signal,
    });
    if (status >= 300) {
      throw new Fault('webhook_failed', t('core.webhookFailed', { host: String(hostOf(url)), status }));
    }
  }
}

function nobodyToTell(to: string): Fault {
  return new Fault('nobody_to_tell', t('core.nobodyToTell', { name: plain(to, 60) }));
}
