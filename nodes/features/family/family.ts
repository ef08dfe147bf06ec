import type { Needs } from '../../core/features/feature.ts';
import type { Outcome } from '../../core/gate/outcome.ts';
import type { Person, Sender } from '../../core/people.ts';
import type { Plan } from '../../core/plans/plan.ts';
import type { Cancel } from '../../lib/clock.ts';
import { plain } from '../../lib/plain.ts';
import { RecentMap } from '../../lib/recent.ts';
import { MINUTE } from '../../lib/units.ts';
import { commaList, join, render, sentences, t, verbatim, type Text } from '../../locales/text.ts';
import { titleOfTorrent, titleText } from '../../media/titles.ts';
import { fillIn, OWNER_NOT_TOLD, phraseOf, PHRASES, type Phrases } from './phrases.ts';
import type { AssistantConfig, FamilyMessage } from './settings.ts';

/** A parent who gets no film tries again at once, and the owner needs to hear of it only once. */
const REPEAT_AFTER_MS = 10 * MINUTE;
const MOST_REMEMBERED = 200;

type AnswerFirst = (sender: Sender, text: string) => Promise<Outcome | undefined>;

type Parts = Needs<'roles' | 'alerts' | 'notifier'>;

function seasonsText(seasons: readonly number[]): Text {
  const [first = 1, last = 1] = [seasons[0], seasons.at(-1)];
  return seasons.length > 2 && last - first + 1 === seasons.length
    ? t('family.seasonRange', { first, last })
    : t('family.seasonList', { n: seasons.length, list: commaList(seasons.map(String)) });
}

/** What the family-request nodes of a hub share, and what an agent needs to speak as they do. */
export class Family {
  /** Shared by all nodes, since a node's work can outlast its closing. See `Scope`. */
  readonly busy = new Set<string>();
  readonly #parts: Parts;
  readonly #configs = new Map<AssistantConfig, AnswerFirst>();
  readonly #toldAt = new RecentMap<string, number>(MOST_REMEMBERED);

  constructor(parts: Parts) {
    this.#parts = parts;
  }

  add(config: AssistantConfig, answerFirst: AnswerFirst): Cancel {
    this.#configs.set(config, answerFirst);
    return () => void this.#configs.delete(config);
  }

  /** The settings of that node; or, if it is gone or none is given, of the first node on the same downloader. */
  configFor({ node, downloader }: { node?: string; downloader: string }): AssistantConfig | undefined {
    const configs = [...this.#configs.keys()].filter((config) => config.downloader.name === downloader);
    return configs.find((config) => config.node === node) ?? configs[0];
  }

  /** The library folders on a downloader. `undefined` if it has no node. */
  librariesOn(downloader: string): string[] | undefined {
    const configs = [...this.#configs.keys()].filter((config) => config.downloader.name === downloader);
    return configs.length > 0
      ? configs.flatMap(({ libraries }) => Object.values(libraries).flatMap((path) => path ?? []))
      : undefined;
  }

  /** The answer of the first node that knows the request which the text is about. */
  async answerFirst(sender: Sender, text: string): Promise<Outcome | undefined> {
    for (const answerFirst of this.#configs.values()) {
      const answer = await answerFirst(sender, text);
      if (answer) return answer;
    }
    return undefined;
  }

  /** What a family member is told of a tool's answer. Telling the owner of a refusal or a fault is left to the caller. */
  phraseFor(answer: Omit<Outcome, 'summary' | 'skipped'>, tool: string, person: Person): string {
    const [added] = Array.isArray(answer.data) ? (answer.data as { name?: unknown }[]) : [];
    const name = tool === 'torrent_add' ? added?.name : undefined;
    const work = typeof name === 'string' ? titleOfTorrent(name, person.language, this.#parts.clock.now()) : undefined;
    return this.#say({ phrase: phraseOf(answer, tool), work }, person);
  }

  /**
   * In place of the approval prompt for their own agent's plan, which names a release, its size and a code. A tool that
   * the owner has added to their role keeps its prompt, so that nobody approves what they were not shown.
   */
  promptFor({ tool, draft }: Plan, person: Person): string | undefined {
    if (tool !== 'torrent_add' && tool !== 'drive_save') return undefined;
    const work = titleOfTorrent(draft.subject ?? '', person.language, this.#parts.clock.now());
    return this.#say({ phrase: work.names.length > 0 ? 'ask' : 'confirm', work }, person);
  }

  /** The reply to their yes or no. The agent that made the plan tells them the outcome. */
  acknowledge(person: Person): string {
    return this.#say({ phrase: 'noted' }, person);
  }

  textOf({ phrase, work, choices = [], seasons, preface }: FamilyMessage, phrases: Phrases): Text {
    const { roles, notifier } = this.#parts;
    const owner = roles.owners().find((each) => notifier.reaches(each)) ?? roles.owners()[0];
    const wording = (notifier.reachesAnOwner() ? undefined : OWNER_NOT_TOLD[phrase]) ?? phrases[phrase];
    const titles = choices.flatMap((choice) => titleText(choice) ?? []);
    const numbered = titles.map((title, index) => t('family.numberedChoice', { position: index + 1, title }));
    const text = fillIn(wording, {
      title: work && titleText(work),
      owner: owner && verbatim(plain(owner.name, 40)),
      choices: seasons ? seasonsText(seasons) : join(numbered, t('common.betweenClauses')),
    });
    return preface ? sentences(this.textOf(preface, phrases), text) : text;
  }

  tellOwner(summary: Text): void {
    const now = this.#parts.clock.steady();
    const key = render(summary, 'en');
    if (now - (this.#toldAt.get(key) ?? -Infinity) <= REPEAT_AFTER_MS) return;
    this.#toldAt.set(key, now);
    this.#parts.alerts.send({ event: 'family', summary });
  }

  #say(message: FamilyMessage, person: Person): string {
    const [config] = this.#configs.keys();
    return render(this.textOf(message, config?.phrases ?? PHRASES), person.language);
  }
}
