import { useRef, useState, type ReactNode } from 'react';
import type { ArticleRecord } from '../../../api/records/article.ts';
import { addressOf } from '../../../api/client.ts';
import type { PictureHolder } from '../../../api/records/earlier-picture.ts';
import { LIMITS } from '../../../api/limits.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { drawOfGender } from '../../../api/rules/record-rules.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { apiBase, href } from '../../../site/paths.ts';
import {
  PICTURE_FALLBACKS,
  PICTURE_SHAPES,
  sizedPictureFile,
} from '../../../site/picture-paths.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { FileButton } from './FileButton.tsx';
import { momentOf } from './moment.ts';
import { Problem } from './Problem.tsx';

type Pictured = PlayerRecord | TournamentRecord | ArticleRecord;

const isPlayer = (record: Pictured): record is PlayerRecord => 'id_name' in record;
const isArticle = (record: Pictured): record is ArticleRecord => 'body' in record;

function holderOf(record: Pictured): PictureHolder {
  if (isPlayer(record)) return { id_name: record.id_name };
  return isArticle(record) ? { article_id: record.id } : { tourn_id: record.tourn_id };
}

/** From the API, as a picture just saved is not yet in any release. */
function pictureLink(record: Pictured, picture: string | null): string {
  if (picture) {
    const { widths } =
      PICTURE_SHAPES[isPlayer(record) ? 'player' : isArticle(record) ? 'article' : 'tournament'];
    return apiBase() + addressOf('getPicture', { file: sizedPictureFile(picture, widths[1]) });
  }
  if (!isPlayer(record)) return href(PICTURE_FALLBACKS.generic);
  return href(PICTURE_FALLBACKS[drawOfGender(record.gender)]);
}

/** Spares a phone the upload that the server would refuse. */
export function checkPictureSize(input: Blob): void {
  if (input.size > LIMITS.pictureBytes) {
    const limit = `${LIMITS.pictureBytes / 1024 ** 2} MB`;
    throw new Error(`This file is larger than ${limit}. Choose a smaller picture.`);
  }
}

function uploadPicture(record: Pictured, input: Blob): Promise<Pictured> {
  checkPictureSize(input);
  if (isArticle(record))
    return ownerCall('saveArticlePicture', { params: { id: record.id }, input });
  return isPlayer(record)
    ? ownerCall('savePlayerPicture', { params: { id_name: record.id_name }, input })
    : ownerCall('saveTournamentPicture', { params: { id: record.tourn_id }, input });
}

function removePicture(record: Pictured): Promise<Pictured> {
  if (isArticle(record)) return ownerCall('removeArticlePicture', { params: { id: record.id } });
  return isPlayer(record)
    ? ownerCall('removePlayerPicture', { params: { id_name: record.id_name } })
    : ownerCall('removeTournamentPicture', { params: { id: record.tourn_id } });
}

interface EarlierProps {
  record: Pictured;
  isBusy: boolean;
  onRestore: (id: number) => void;
}

function EarlierPictures({ record, isBusy, onRestore }: EarlierProps): ReactNode {
  const { value: pictures } = useAnswer('getEarlierPictures', { params: holderOf(record) });
  if (!pictures?.length) return null;
  const shape = isPlayer(record) ? 'size-12 rounded-full' : 'h-12 w-24 rounded';
  return (
    <div className="mt-4">
      <p className="text-sm font-semibold">Earlier pictures</p>
      <ul aria-label="Earlier pictures" className="mt-2 grid max-w-md gap-2">
        {pictures.map(({ id, picture, credit, replaced_at }) => (
          <li key={id} className="flex items-center gap-3">
            <img
              src={pictureLink(record, picture)}
              alt=""
              className={`shrink-0 bg-court object-cover ${shape}`}
            />
            <p className="min-w-0 flex-1 text-sm wrap-anywhere">
              {credit && <span className="block">{credit.author}</span>}
              <span className="text-muted">Until {momentOf(replaced_at)}</span>
            </p>
            <button
              type="button"
              className="button shrink-0"
              disabled={isBusy}
              onClick={() => onRestore(id)}
            >
              Put back
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** Naming the types makes an iPhone hand over a JPEG in place of a HEIC. */
export const PICTURE_TYPES = 'image/jpeg,image/png,image/webp,image/avif,image/gif,image/tiff';

interface Props<Kind> {
  record: Kind;
  onChange?: (after: Kind, before: Kind) => void;
}

/** Saves at once, apart from any form around it. `record` must follow the owner's lists. */
export function PictureField<Kind extends Pictured>({ record, onChange }: Props<Kind>): ReactNode {
  const [outcome, setOutcome] = useState('');
  const chooser = useRef<HTMLButtonElement>(null);
  const change = useAction(async (send: () => Promise<Pictured>, done: string) => {
    setOutcome('');
    const after = (await send()) as Kind;
    onChange?.(after, record);
    setOutcome(done);
  });
  const upload = (file: File): void =>
    void change.run(() => uploadPicture(record, file), 'Picture saved.');
  /** For a button that goes once it has been pressed, and the focus with it. */
  const press = (send: () => Promise<Pictured>, done: string): void =>
    void change.run(async () => {
      const after = await send();
      chooser.current?.focus();
      return after;
    }, done);
  const [shape, crop] = isPlayer(record)
    ? ['size-28 rounded-full', 'Cropped square, from the top.']
    : ['aspect-2/1 w-full max-w-80 rounded', 'Cropped wide, from the middle.'];

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-semibold">Picture</legend>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        <img
          src={pictureLink(record, record.picture)}
          alt={record.picture ? (isArticle(record) ? record.title : record.name) : 'No picture yet'}
          className={`bg-court object-cover ${shape}`}
        />
        <div className="min-w-0 flex-1 basis-44">
          <div className="flex flex-wrap gap-2">
            <FileButton
              accept={PICTURE_TYPES}
              ref={chooser}
              label="Choose picture"
              onFile={upload}
            />
            <FileButton isCamera label="Take photo" onFile={upload} />
            {record.picture && (
              <button
                type="button"
                className="button"
                onClick={() => press(() => removePicture(record), 'Picture removed.')}
              >
                Remove picture
              </button>
            )}
          </div>
          <p className="mt-2 text-sm text-muted">{crop} Location data is removed.</p>
          <p aria-live="polite" className="text-sm font-semibold">
            {change.isBusy ? 'Saving the picture…' : outcome}
          </p>
        </div>
      </div>
      <EarlierPictures
        record={record}
        isBusy={change.isBusy}
        onRestore={(id) =>
          press(
            () => ownerCall('restorePicture', { params: { id } }) as Promise<Pictured>,
            'Picture put back.',
          )
        }
      />
      <Problem failure={change.failure} />
    </fieldset>
  );
}
