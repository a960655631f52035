import type { ArchiveContents } from '../../../api/records/restore.ts';
import type { OtherArchive } from '../../../api/records/upkeep.ts';
import { counted } from '../../../squash/text/wording.ts';

export const contentsInWords = ({ site, matches }: ArchiveContents): string =>
  `“${site}”, with ${counted(matches, 'match', 'matches')}`;

export const otherSiteInWords = ({ site_name }: OtherArchive): string =>
  site_name ? `another site, “${site_name}”` : 'another site';
