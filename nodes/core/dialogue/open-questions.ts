import type { Clock } from '../../lib/clock.ts';
import { RecentMap } from '../../lib/recent.ts';
import type { JournalWriter } from '../journal/journal.ts';
import type { Table } from '../journal/table.ts';

const MOST_IN_MEMORY = 200;

interface Asked<Question> {
  question: Question;
  askedAt: number;
}

/** The question that each person was last asked, until it expires. */
export interface OpenQuestions<Question> {
  get(person: string): Question | undefined;
  /** `undefined` closes the open question. */
  set(person: string, question: Question | undefined): void;
}

// The wall clock may have been set back, so the age can be negative.
const unlessExpired = <Question>(asked: Asked<Question> | undefined, now: number, openMs: number) =>
  asked && Math.abs(now - asked.askedAt) < openMs ? asked.question : undefined;

/** For questions that may be lost in a restart, since they can simply be asked again. */
export function questionsInMemory<Question>(clock: Clock, openMs: number): OpenQuestions<Question> {
  const open = new RecentMap<string, Asked<Question>>(MOST_IN_MEMORY);
  return {
    get: (person) => unlessExpired(open.get(person), clock.steady(), openMs),
    set(person, question) {
      if (question) open.set(person, { question, askedAt: clock.steady() });
      else open.delete(person);
    },
  };
}

/** For questions that outlast a restart. */
export function questionsInTable<Question>(
  { journal, clock }: { journal: JournalWriter; clock: Clock },
  table: Table<Asked<Question>>,
  openMs: number,
): OpenQuestions<Question> {
  return {
    get: (person) => unlessExpired(table.rows.get(person), clock.now(), openMs),
    set(person, question) {
      if (question) journal.commitOrDefer(table.put(person, { question, askedAt: clock.now() }));
      else if (table.rows.has(person)) journal.commitOrDefer(table.drop(person));
    },
  };
}
