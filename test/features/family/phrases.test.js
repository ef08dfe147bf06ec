import { expect, it } from 'vitest';
import { fillIn, readPhrases } from '../../../nodes/features/family/phrases.ts';
import { verbatim } from '../../../nodes/locales/text.ts';

it("fills the blanks of the user's own phrase, leaves the rest as typed, and keeps the other language", () => {
  const { ask } = readPhrases([{ phrase: 'ask', en: "{owner} asks: '{title}'? {n, plural, {" }]);
  expect(fillIn(ask, { title: verbatim('Heat') })).toEqual({
    en: "The owner asks: 'Heat'? {n, plural, {",
    de: expect.stringMatching(/^Mein.+ Heat\?$/),
    zh: '您是想要Heat吗？',
  });
});
