import type { Cancel } from '../../lib/clock.ts';
import { causeOf, codeOf, Fault } from '../../lib/fault.ts';
import { isRecord } from '../../lib/json.ts';
import { scrubLinks } from '../../lib/scrub.ts';
import { HIDDEN, isSecretArgument } from '../../lib/secret-names.ts';
import type { Language } from '../../locales/languages.ts';
import { render, translationsOf, type Text, type Translations } from '../../locales/text.ts';

/** A shorter secret would turn up inside ordinary words, and hiding it there would give it away. */
const SHORTEST_SECRET = 6;
/** Words of our own names, codes and topics that also serve as default passwords. */
const OWN_WORDS = ['deluge', 'transmission', 'qbittorrent', 'torrent', 'steward', 'password'];

/** Takes known secrets, and all but the host of any link, out of text. Every door applies it to all that it shows. */
export class Redaction {
  readonly #secrets = new Set<string>();
  readonly #publicNames = new Set<readonly string[]>();
  /** The spellings to hide, longest first. */
  #hidden: string[] = [];

  /** Secrets are never forgotten, since a late error can still quote an old one. */
  learn(...secrets: (string | undefined)[]): void {
    for (const secret of secrets) if (secret && secret.length >= SHORTEST_SECRET) this.#secrets.add(secret);
    this.#update();
  }

  /** A secret that equals one of these names is not hidden: that would garble the name, and so reveal the secret. */
  addPublicNames(...names: string[]): Cancel {
    this.#publicNames.add(names);
    this.#update();
    return () => {
      this.#publicNames.delete(names);
      this.#update();
    };
  }

  text(text: string): string {
    return scrubLinks(
      this.#hidden.reduce((rest, secret) => (rest.includes(secret) ? rest.replaceAll(secret, HIDDEN) : rest), text),
    );
  }

  render(text: Text, language: Language): string {
    return this.text(render(text, language));
  }

  translations(text: Text): Translations {
    return translationsOf(text, (rendered) => this.text(rendered));
  }

  /** Anything thrown, as a fault that may be logged. */
  fault(error: unknown): Fault {
    return new Fault((error instanceof Fault && codeOf(error)) || 'internal', this.translations(causeOf(error)));
  }

  /** A bounded copy of a call's arguments. They may be invalid, so any shape is expected. */
  args(value: unknown, depth = 0): unknown {
    if (typeof value === 'string') return this.text(value.slice(0, 4000)).slice(0, 200);
    if (typeof value === 'number' || typeof value === 'boolean' || value === null) return value;
    if (depth < 3 && Array.isArray(value)) {
      const most = depth < 2 ? 100 : 10;
      const shown = value.slice(0, most).map((item) => this.args(item, depth + 1));
      return value.length > most ? [...shown, `+${value.length - most}`] : shown;
    }
    if (depth < 3 && isRecord(value)) {
      const entries = Object.entries(value).filter(([, item]) => item !== undefined);
      return Object.fromEntries(
        entries
          .slice(0, 20)
          .map(([key, item]) => [
            this.text(key).slice(0, 60),
            isSecretArgument(key) ? HIDDEN : this.args(item, depth + 1),
          ]),
      );
    }
    return value === undefined ? undefined : HIDDEN;
  }

  #update(): void {
    const names = new Set([...this.#publicNames].flat());
    this.#hidden = [...this.#secrets]
      .filter((secret) => !names.has(secret) && !OWN_WORDS.includes(secret.toLowerCase()))
      .flatMap((secret) => [...new Set([secret, new URLSearchParams({ '': secret }).toString().slice(1)])])
      .sort((a, b) => b.length - a.length);
  }
}
