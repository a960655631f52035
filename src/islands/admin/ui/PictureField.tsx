import { useRef, useState, type ReactNode } from 'react';
import { addressOf } from '../../../api/client.ts';
import { LIMITS } from '../../../api/limits.ts';
import type { PictureDetailsInput } from '../../../api/records/picture.ts';
import { holderOf, pictureOf, type Pictured } from '../../../api/rules/picture-rules.ts';
import { drawOfGender } from '../../../api/rules/record-rules.ts';
import { apiBase, href } from '../../../site/paths.ts';
import {
  PICTURE_FALLBACKS,
  PICTURE_SHAPES,
  sizedPictureFile,
  type PictureKind,
} from '../../../site/picture-paths.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { CreditForm } from '../pictures/CreditForm.tsx';
import { FocalPoint } from '../pictures/FocalPoint.tsx';
import { FileButton } from './FileButton.tsx';
import { momentOf } from './moment.ts';
import { Problem } from './Problem.tsx';

const ROUND = 'aspect-square rounded-full';
/** The shapes that pages crop each kind to. */
const FRAMES: Record<PictureKind, string[]> = {
  player: [ROUND],
  article: ['aspect-2/1', 'aspect-square'],
  tournament: ['aspect-3/1', 'aspect-square'],
};

function kindOf(record: Pictured): PictureKind {
  if ('id_name' in record) return 'player';
  return 'tFormat' in record ? 'tournament' : 'article';
}

/** From the API, as a picture just saved is not yet in any release. */
function pictureLink(record: Pictured, picture: string): string {
  const [, width] = PICTURE_SHAPES[kindOf(record)].widths;
  return apiBase() + addressOf('getPicture', { file: sizedPictureFile(picture, width) });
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
  if ('id_name' in record)
    return ownerCall('savePlayerPicture', { params: { id_name: record.id_name }, input });
  if ('tFormat' in record)
    return ownerCall('saveTournamentPicture', { params: { id: record.tourn_id }, input });
  const call = 'body' in record ? 'saveArticlePicture' : 'saveMatchPicture';
  return ownerCall(call, { params: { id: record.id }, input });
}

function removePicture(record: Pictured): Promise<Pictured> {
  if ('id_name' in record)
    return ownerCall('removePlayerPicture', { params: { id_name: record.id_name } });
  if ('tFormat' in record)
    return ownerCall('removeTournamentPicture', { params: { id: record.tourn_id } });
  const call = 'body' in record ? 'removeArticlePicture' : 'removeMatchPicture';
  return ownerCall(call, { params: { id: record.id } });
}

interface EarlierProps {
  record: Pictured;
  isBusy: boolean;
  onRestore: (id: number) => void;
}

function EarlierPictures({ record, isBusy, onRestore }: EarlierProps): ReactNode {
  const { value: pictures } = useAnswer('getEarlierPictures', { params: holderOf(record) });
  if (!pictures?.length) return null;
  const shape = 'id_name' in record ? 'size-12 rounded-full' : 'h-12 w-24 rounded';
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
  onChange?: (after: Kind) => void;
}

/** A picture with its focal point and credit. It saves at once, apart from any form around it. `record` must follow the owner's lists. */
export function PictureField<Kind extends Pictured>({ record, onChange }: Props<Kind>): ReactNode {
  const [outcome, setOutcome] = useState('');
  const chooser = useRef<HTMLButtonElement>(null);
  const change = useAction(async (send: () => Promise<Pictured>, done: string) => {
    setOutcome('');
    const after = (await send()) as Kind;
    onChange?.(after);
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
  const [details, kind, holder] = [pictureOf(record), kindOf(record), holderOf(record)];
  async function saveDetails(changes: PictureDetailsInput): Promise<void> {
    const input = { ...changes, picture: details?.picture };
    const after = await ownerCall('savePictureDetails', { params: holder, input });
    onChange?.(after as Kind);
  }

  return (
    <fieldset className="min-w-0">
      <legend className="mb-1 text-sm font-semibold">Picture</legend>
      {details && (
        <FocalPoint
          key={details.picture}
          src={pictureLink(record, details.picture)}
          alt={'name' in record ? record.name : 'The lead picture'}
          stored={details.focus ?? PICTURE_SHAPES[kind].focus}
          frames={FRAMES[kind]}
          save={(focus) => saveDetails({ focus })}
        />
      )}
      <div className="flex flex-wrap items-center gap-x-4 gap-y-3">
        {!details && 'id_name' in record && (
          <img
            src={href(PICTURE_FALLBACKS[drawOfGender(record.gender)])}
            alt="No picture yet"
            className={`w-28 bg-court ${ROUND}`}
          />
        )}
        <div className="min-w-0 flex-1 basis-44">
          <div className="flex flex-wrap gap-2">
            <FileButton
              accept={PICTURE_TYPES}
              ref={chooser}
              label="Choose picture"
              onFile={upload}
            />
            <FileButton isCamera label="Take photo" onFile={upload} />
            {details && (
              <button
                type="button"
                className="button"
                onClick={() => press(() => removePicture(record), 'Picture removed.')}
              >
                Remove picture
              </button>
            )}
          </div>
          <p className="mt-2 text-sm text-muted">Location data is removed.</p>
          <p aria-live="polite" className="text-sm font-semibold">
            {change.isBusy ? 'Saving the picture…' : outcome}
          </p>
        </div>
      </div>
      <Problem failure={change.failure} />
      {details && (
        <CreditForm key={`credit ${details.picture}`} {...{ holder, details }} save={saveDetails} />
      )}
      <EarlierPictures
        record={record}
        isBusy={change.isBusy}
        onRestore={(id) =>
          press(() => ownerCall('restorePicture', { params: { id } }), 'Picture put back.')
        }
      />
    </fieldset>
  );
}
