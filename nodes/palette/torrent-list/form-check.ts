import { listUntilFree } from '../../features/bin/until-free.ts';
import { torrentList } from '../../features/torrents/list.ts';
import { t } from '../../locales/text.ts';
import { previewWhere, sizeOf } from '../kit/where-preview.ts';
import { listArguments } from './request.ts';

export const checkForm = previewWhere(async ({ config, downloader, list, matching }) => {
  const args = listArguments(config, downloader.name);
  if (args.untilFree === undefined && args.limit === undefined && args.sortBy === undefined) return { sent: matching };
  const { data: sent, summary } = await list(
    args.untilFree === undefined ? torrentList.name : listUntilFree.name,
    args,
  );
  if (args.untilFree !== undefined) return { sent, note: summary };
  const isCut = sent.length < matching.length;
  return { sent, ...(isCut && { note: t('formChecks.limitSends', { n: sent.length, size: sizeOf(sent) }) }) };
});
