import { lookedUpFlag, type Condition } from '../../core/features/condition.ts';
import { t } from '../../locales/text.ts';

export const CONDITIONS: Record<string, Condition> = {
  hardlinked: lookedUpFlag(
    'hardlinked',
    { label: t('diskUsage.whereHardlinked') },
    "Whether a main file has a hard link outside every torrent's files, as in a media library.",
  ),
};
