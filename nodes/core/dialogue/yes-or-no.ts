const YES = new Set([
  'yes',
  'y',
  'ok',
  'okay',
  'confirm',
  'approve',
  '好',
  '好的',
  '是',
  '是的',
  '对',
  '对的',
  '可以',
  '确认',
  '確認',
  '同意',
]);
const NO = new Set(['no', 'n', 'cancel', 'deny', '不', '不要', '不用', '不是', '不对', '不行', '取消', '算了']);

/** Matches the whole message, so "yes, but not that one" and "yes?" are neither. */
export function yesOrNo(text: string): boolean | undefined {
  const word = text
    .slice(0, 40)
    .normalize('NFKC')
    .trim()
    .toLowerCase()
    .replace(/[.!。]+$/, '');
  if (text.length > 40) return undefined;
  return YES.has(word) ? true : NO.has(word) ? false : undefined;
}
