import { describe, expect, it } from 'vitest';
import { familyYesOrNo, pickChoices, readReply, yesOrNo } from '../../../nodes/core/dialogue/replies.ts';

describe('a plain yes or no to a plan', () => {
  it.each([
    [true, ['yes', 'Y', 'OK!', 'approve.', '好的。', '確認', 'Yes, please.', 'ok go ahead', '好的，谢谢', '可以啊']],
    [false, ['no', 'Deny', '不行', '算了', 'no thanks', '不用了，谢谢']],
    [
      undefined,
      [
        'yes?',
        'yes, but',
        'yes please?',
        'please',
        'yes please wait',
        'yes yes',
        'yes .',
        'yeah',
        'sure',
        '嗯',
        '好吗',
        '好好',
        '1',
        '👍',
        '',
      ],
    ],
  ])('is %s only for one of the narrowest words', (verdict, texts) => {
    for (const text of texts) expect(yesOrNo(text), text).toBe(verdict);
  });
});

describe("a family member's yes or no", () => {
  it.each([
    [true, ['yes please', 'yeah go on then', 'sure, why not', 'that is it', 'approve', '嗯对的', '對，就是這個', '👍']],
    [false, ['no thank you', 'cancel that', 'not that one', '算了不要了']],
    [
      undefined,
      ['is it good?', 'is it good', 'um is that right', 'yes?', 'good is it', 'do I want it', 'ok but is it good'],
    ],
    [undefined, ['好不好', '是不是这个', '好看吗', '好看不', '可以？', 'thanks', 'the second one']],
  ])('is %s for %j', async (verdict, texts) => {
    for (const text of texts) expect(await familyYesOrNo(text), text).toBe(verdict);
  });
});

describe('a reply', () => {
  it.each(['fine', 'yes thanks', 'no the second', 'download it', 'the newest', '下吧', '不是第二个'])(
    'such as "%s" is read for the family, and settles no spoken order',
    (text) => {
      expect(readReply(text, 'lenient')).toBeDefined();
      expect(readReply(text, 'strict')).toBeUndefined();
    },
  );

  it.each(['confirm', 'approve', 'deny', '确认'])('"%s" is left for a plan while a spoken question is open', (text) => {
    expect(readReply(text, 'strict')).toBeUndefined();
  });

  it.each([
    [{ kind: 'yes' }, ['a'], ['a']],
    [{ kind: 'yes' }, ['a', 'b'], []],
    [{ kind: 'all' }, ['a', 'b'], ['a', 'b']],
    [{ kind: 'last' }, ['a', 'b'], ['b']],
    [{ kind: 'number', value: 1 }, ['a', 'b'], ['a']],
    [{ kind: 'number', value: 0 }, ['a', 'b'], []],
    [{ kind: 'number', value: 3 }, ['a', 'b'], []],
    [{ kind: 'no' }, ['a'], []],
  ])('%j picks from %j: %j', (reply, offered, picked) => expect(pickChoices(reply, offered)).toEqual(picked));
});
