import type { ArchiveContents } from '../../../api/restore.ts';
import type { OtherArchive } from '../../../api/upkeep.ts';
import { counted } from '../../../squash/wording.ts';

export const contentsInWords = ({ site, matches }: ArchiveContents): string =>
  `“${site}”, with ${counted(matches, 'match', 'matches')}`;

export const otherSiteInWords = ({ site_name }: OtherArchive): string =>
  site_name ? `another site, “${site_name}”` : 'another site';
