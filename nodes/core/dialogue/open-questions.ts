import type { Clock } from '../../lib/clock.ts';
import { RecentMap } from '../../lib/recent.ts';
import type { JournalWriter } from '../journal/journal.ts';
import type { Table } from '../journal/table.ts';

const MOST_IN_MEMORY = 200;

interface Asked<Question> {
  question: Question;
  askedAt: number;
}

interface Store<Question> {
  get(person: string): Asked<Question> | undefined;
  set(person: string, asked: Asked<Question>): void;
  delete(person: string): void;
}

/** The question that each person was last asked, until it expires. */
export interface OpenQuestions<Question> {
  get(person: string): Question | undefined;
  /** `undefined` closes the open question. */
  set(person: string, question: Question | undefined): void;
}

const openQuestions = <Question>(
  store: Store<Question>,
  now: () => number,
  openMs: number,
): OpenQuestions<Question> => ({
  get(person) {
    const asked = store.get(person);
    // The wall clock may have been set back.
    return asked && Math.abs(now() - asked.askedAt) < openMs ? asked.question : undefined;
  },
  set(person, question) {
    if (question) store.set(person, { question, askedAt: now() });
    else if (store.get(person)) store.delete(person);
  },
});

/** For questions that only have to be asked again if they are lost. */
export const questionsInMemory = <Question>(clock: Clock, openMs: number): OpenQuestions<Question> =>
  openQuestions(new RecentMap<string, Asked<Question>>(MOST_IN_MEMORY), () => clock.steady(), openMs);

/** For questions that outlast a restart. */
export function questionsInTable<Question>(
  { journal, clock }: { journal: JournalWriter; clock: Clock },
  table: Table<Asked<Question>>,
  openMs: number,
): OpenQuestions<Question> {
  const store: Store<Question> = {
    get: (person) => table.rows.get(person),
    set: (person, asked) => journal.commitOrDefer(table.put(person, asked)),
    delete: (person) => journal.commitOrDefer(table.drop(person)),
  };
  return openQuestions(store, () => clock.now(), openMs);
}
