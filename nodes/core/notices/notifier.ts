import { sendMail, type MailServer } from '../../connectors/mail.ts';
import { iso } from '../../lib/clock.ts';
import { Fault } from '../../lib/fault.ts';
import { exchange } from '../../lib/http.ts';
import { plain } from '../../lib/plain.ts';
import { hostOf } from '../../lib/scrub.ts';
import { SECOND } from '../../lib/units.ts';
import { findLanguage } from '../../locales/languages.ts';
import { render, t, type Language, type Text } from '../../locales/text.ts';
import { isOwner, type Person } from '../people.ts';
import type { Channels } from './channels.ts';
import { Outbox, type Letter, type OutboxParts, type Route } from './outbox.ts';

export interface Notice {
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

const digestOf = (letters: readonly Letter[]): string => letters.map((letter) => letter.text).join('\n');

/** Gets a notice to a person by the routes that they have. An open chat gets it at once; the rest go by the outbox. */
export class Notifier {
  readonly outbox: Outbox;
  readonly #parts: NotifierParts;

  constructor(parts: NotifierParts) {
    this.#parts = parts;
    this.outbox = new Outbox({
      ...parts,
      couriers: {
        chat: async (letters) => this.#chat(letters),
        mail: (letters, signal) => this.#mail(letters, signal),
        webhook: (letters, signal) => this.#webhook(letters, signal),
      },
    });
    parts.channels.opened.listen(() => this.outbox.retrySoon('chat'));
  }

  /** `to` is `owner` or a person's name. Throws `nobody_to_tell` when no route leads there. */
  tell(to: string, { text, event, route: only }: Notice): void {
    const { people, channels, mail, webhook, clock, redact } = this.#parts;
    const uses = (route: Route): boolean => (only ?? route) === route;
    const letters: Letter[] = [];
    const letter = (route: Route, name: string, language: Language): Letter => ({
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
      if (mailed) letters.push(letter('mail', person.name, person.language));
      if (!uses('chat') || person.identities.length === 0) continue;
      const chat = letter('chat', person.name, person.language);
      if (channels.tell(person, { text: chat.text })) told = true;
      else if (!mailed) letters.push(chat);
    }
    if (to === 'owner' && webhook !== undefined && uses('webhook'))
      letters.push(letter('webhook', to, this.#parts.language));
    if (!told && letters.length === 0) throw nobodyToTell(to);
    this.outbox.post(letters);
  }

  #person(name: string): Person | undefined {
    return this.#parts.people.find((person) => person.name === name);
  }

  #chat(letters: readonly [Letter, ...Letter[]]): void {
    const person = this.#person(letters[0].to);
    if (person && this.#parts.channels.tell(person, { text: digestOf(letters) })) return;
    throw new Fault('no_chat', t('core.noChat'));
  }

  async #mail(letters: readonly [Letter, ...Letter[]], signal: AbortSignal): Promise<void> {
    const [{ to, text, language }] = letters;
    const person = this.#person(to);
    if (!this.#parts.mail || person?.email === undefined) throw nobodyToTell(to);
    const n = letters.length;
    const title = n === 1 ? t('core.noticeSubject', { text: plain(text, 100) }) : t('core.digestSubject', { n });
    // It may have been stored in a language that the pack no longer has.
    const subject = render(title, findLanguage(language) ?? person.language);
    await sendMail(this.#parts.mail, { to: person.email, subject, text: digestOf(letters) }, signal);
  }

  async #webhook(letters: readonly Letter[], signal: AbortSignal): Promise<void> {
    const url = this.#parts.webhook;
    if (url === undefined) throw nobodyToTell('owner');
    const notices = letters.map(({ text, event, at }) => ({ text, event: event ?? null, time: iso(at) }));
    const { status } = await exchange({
      url,
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ text: digestOf(letters), notices }),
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
