/** Lists, by their key, that may gain members and change their order. */
const SETS = new Set(['enum', 'event_types', 'formTexts']);

/** A list that may change its order but not grow, since a new required argument breaks every caller. */
const FIXED_SET = 'required';

/** A text that may gain lines, while the present ones keep their order. */
const LINES = 'lines';

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);

/**
 * What a later release took away or changed, as `{at, was, now}`; `now` is undefined for what is gone. An object may
 * gain keys. A list must keep its length and order, unless its key is named above.
 */
export function breaks(was, now, path = []) {
  const at = path.join(' / ');
  const key = path.at(-1);
  if (isObject(was) && isObject(now))
    return Object.keys(was).flatMap((name) => breaks(was[name], now[name], [...path, name]));
  if (!Array.isArray(was) || !Array.isArray(now)) return was === now ? [] : [{ at, was, now }];
  const gone = (members) => members.map((member) => ({ at, was: member, now: undefined }));
  if (SETS.has(key)) return gone(was.filter((member) => !now.includes(member)));
  if (key === LINES) {
    let next = 0;
    const isLost = (line) => {
      const found = now.indexOf(line, next);
      next = Math.max(next, found + 1);
      return found < 0;
    };
    return gone(was.filter(isLost));
  }
  if (was.length !== now.length) return [{ at, was, now }];
  const [before, after] = [was, now].map((list) =>
    key === FIXED_SET ? list.toSorted((a, b) => a.localeCompare(b)) : list,
  );
  return before.flatMap((member, n) => breaks(member, after[n], [...path, n]));
}
