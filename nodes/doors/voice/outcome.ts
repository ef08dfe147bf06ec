import type { Status } from '../../core/gate/outcome.ts';
import { words } from '../../lib/words.ts';
import type { Text } from '../../locales/text.ts';

/** What a speaker says when its request has been settled, minutes after it was made. */
export function sayOutcome(status: Status): Text {
  if (status === 'done') return words('The owner approved, and it is done.', '管理员批准了，已经办好。');
  if (status === 'denied') return words('The request was denied, so nothing was done.', '请求被拒绝了，没有执行。');
  if (status === 'expired') return words('Nobody approved in time, so nothing was done.', '没有人及时批准，没有执行。');
  return words('The owner approved, but it did not all work.', '管理员批准了，但没有全部成功。');
}
