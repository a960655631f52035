import {
  fullPictureFile,
  logoFiles,
  PICTURE_SHAPES,
  playerPicturePath,
  SIZED_PICTURES,
  sizedPictureFile,
  TEXT_PICTURE_WIDTHS,
  tournamentPicturePath,
  type PictureKind,
} from '../../site/picture-paths.ts';
import { eachTournament } from '../../squash/archive.ts';
import type { Player, Tournament } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import type { Site } from '../site.ts';
import { manyPages } from '../route.ts';
import { picturesInTexts } from '../writing/texts.ts';
import type { Crop } from './crop.ts';

export interface PictureFile {
  /** Its name at the API. */
  stored: string;
  /** The name of the player or tournament that it shows. */
  subject: string;
  /** For the specification's paths, whose files have one size. */
  crop?: Crop;
}

type PictureFiles = ReadonlyMap<string, PictureFile>;

const picturesOfPreviews = eachTournament((matches) =>
  matches.flatMap(({ picture }) => picture?.hash ?? []),
);

function listFiles(site: Site): PictureFiles {
  const { archive, articles } = site;
  const files = new Map<string, PictureFile>();
  function addSizes(kind: PictureKind, picture: string, subject: string): void {
    for (const width of PICTURE_SHAPES[kind].widths) {
      const stored = sizedPictureFile(picture, width);
      files.set(SIZED_PICTURES + stored, { stored, subject });
    }
  }
  function add(kind: PictureKind, { picture, name }: Player | Tournament, path: string): void {
    if (!picture) return;
    const { width, height, focus } = PICTURE_SHAPES[kind];
    const crop = { width, height, focus: picture.focus ?? focus };
    files.set(path, { stored: fullPictureFile(kind, picture.hash), subject: name, crop });
    addSizes(kind, picture.hash, name);
  }

  for (const player of archive.players.values())
    if (player.picture) add('player', player, playerPicturePath(player.id));
  // Oldest first, so that the newest takes a path that several share.
  for (const event of archive.tournaments.values())
    if (event.picture) add('tournament', event, tournamentPicturePath(event.name));
  for (const { picture, title } of articles) if (picture) addSizes('article', picture, title);
  for (const hash of picturesOfPreviews(archive).flat()) addSizes('article', hash, 'a preview');
  for (const picture of picturesInTexts(site)) {
    if (site.missingPictures.includes(picture)) continue;
    for (const stored of TEXT_PICTURE_WIDTHS.map((width) => sizedPictureFile(picture, width)))
      files.set(SIZED_PICTURES + stored, { stored, subject: 'a write-up or an article' });
  }
  const { logo } = site.settings;
  for (const stored of Object.values(logo ? logoFiles(logo.picture) : {}))
    files.set(SIZED_PICTURES + stored, { stored, subject: 'the site’s logo' });
  return files;
}

/** Every uploaded picture that a release holds, by its path. */
export const pictureFiles = derive(listFiles);

const pictureAt = derive((site: Site, path: string) => pictureFiles(site).get(path) ?? null);

export const PICTURE = manyPages({
  pattern: '/assets/img/[folder]/[file]',
  isEndpoint: true,
  items: (site) => [...pictureFiles(site).keys()],
  address: (path) => path,
  view: (site, { folder, file }) => pictureAt(site, `/assets/img/${folder}/${file}`),
});
