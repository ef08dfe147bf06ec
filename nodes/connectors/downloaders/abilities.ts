import { Refusal } from '../../lib/fault.ts';
import { plain } from '../../lib/plain.ts';
import type { Abilities } from './contract.ts';

/** What a request asks of a client. */
export interface Needs {
  deleteFiles?: boolean;
  move?: boolean;
  /** To keep a free-space floor. */
  freeSpace?: boolean;
  labels?: readonly string[] | undefined;
}

export const ABLE: Abilities = { deleteFiles: true, move: true, freeSpace: true, seedTime: true, labels: 'many' };

export const unsupported = (en: string, zh: string): Refusal => new Refusal('unsupported', en, zh);

/** Throws the refusal `unsupported`, with a way forward, for the first need that the client cannot meet. */
export function checkNeeds(client: string, can: Abilities, needs: Needs): void {
  if (needs.deleteFiles && !can.deleteFiles) {
    throw unsupported(
      `${client} cannot delete files. Remove the torrent and keep its files, then delete them yourself.`,
      `${client} 无法删除文件。请只移除种子、保留文件，再自行删除文件。`,
    );
  }
  if (needs.move && !can.move) throw unsupported(`${client} cannot move files.`, `${client} 无法移动文件。`);
  checkLabels(client, can.labels, [...new Set(needs.labels?.map((label) => label.trim()).filter(Boolean))]);
  if (needs.freeSpace && !can.freeSpace) {
    throw unsupported(
      `${client} cannot tell its free space, so it cannot keep a free-space floor. Clear its "Keep free" setting, and use a quota instead.`,
      `${client} 无法得知剩余空间，因此不能保证最低剩余空间。请清空它的“最低剩余空间”设置，改用配额。`,
    );
  }
}

function checkLabels(client: string, takes: Abilities['labels'], labels: string[]): void {
  const [label] = labels;
  if (label === undefined || takes === 'many') return;
  if (takes === 'none') {
    throw unsupported(`${client} has no labels. Add it without any.`, `${client} 不支持标签，请去掉标签再添加。`);
  }
  if (takes === 'switched-off') {
    throw unsupported(
      `${client} has no labels until its Label plugin is switched on.`,
      `${client} 需要先启用 Label 插件才能使用标签。`,
    );
  }
  if (labels.length > 1) {
    throw unsupported(`${client} takes only one label for each torrent.`, `${client} 的每个种子只能有一个标签。`);
  }
  if (/^[\w.-]+$/.test(label)) return;
  throw unsupported(
    `${client} cannot take the label "${plain(label, 40)}": it allows only a to z, digits, dots, hyphens and underscores.`,
    `${client} 无法使用标签“${plain(label, 40)}”：只允许英文字母、数字、点、连字符和下划线。`,
  );
}
