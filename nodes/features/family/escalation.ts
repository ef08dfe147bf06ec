import type { Person } from '../../core/people.ts';
import { plain } from '../../lib/plain.ts';
import { words } from '../../lib/words.ts';
import { sentences, type Text } from '../../locales/text.ts';
import { titleText, type Title } from '../../media/titles.ts';

/** What the owner is told: whose request it was, and then the technical detail that the family member is spared. */
export function forOwner(
  person: Pick<Person, 'name'>,
  work: Title | undefined,
  ...detail: (Text | false | undefined)[]
): Text {
  const name = plain(person.name, 60);
  const title = work && titleText(work);
  const lead = title
    ? words(`${name} asked for ${title.en}.`, `${name}想要${title.zh}。`)
    : words(`A request of ${name}'s needs you.`, `${name}的一个请求需要你处理。`);
  return sentences(lead, ...detail);
}
