import { useEffect, useState, type ReactNode } from 'react';
import type { PlayerRecord } from '../../../../api/records/player.ts';
import type { WikiPerson, WikiPhoto } from '../../../../api/records/wiki-person.ts';
import { listed } from '../../../../squash/text/wording.ts';
import { ownerCall } from '../../../../stores/owner-call.ts';
import { useAction } from '../../../use-action.ts';
import { Problem } from '../../ui/Problem.tsx';
import { hasOtherWikiPage, offersFor, type OfferedField } from './offers.ts';

type Part = OfferedField | 'photo';

interface Props {
  player: PlayerRecord;
  person: WikiPerson;
  onSaved: (outcome: string) => void;
}

/** Only what fills a gap starts ticked, so nothing stored is replaced unasked. */
export function PersonOffers({ player, person, onSaved }: Props): ReactNode {
  const [ticks, setTicks] = useState<Partial<Record<Part, boolean>>>({});
  const [photo, setPhoto] = useState<WikiPhoto | null>(null);
  const look = useAction(async () => {
    if (person.photo)
      setPhoto(await ownerCall('getWikiPhoto', { params: { photo: person.photo } }));
  });
  useEffect(() => void look.run(), []);

  const offers = offersFor(player, person);
  const isCorrection = hasOtherWikiPage(player, person);
  const mayRemovePhoto = isCorrection && player.picture_credit && !photo && !look.isBusy;
  const taken = offers.filter(
    ({ field, offered, stored }) => offered !== stored && (ticks[field] ?? stored === null),
  );
  const takesPhoto = photo ? (ticks.photo ?? !player.picture) : mayRemovePhoto && ticks.photo;

  const save = useAction(async () => {
    const { id_name } = player;
    // The photo is the likelier to fail, and then nothing has changed.
    if (takesPhoto) {
      await (photo && person.photo
        ? ownerCall('saveWikiPhoto', { params: { id_name }, input: { photo: person.photo } })
        : ownerCall('removePlayerPicture', { params: { id_name } }));
    }
    const changes = Object.fromEntries(taken.map(({ field }) => [field, person[field]]));
    if (taken.length > 0) await ownerCall('savePlayer', { input: { id_name, ...changes } });
    const parts = [
      ...taken.map(({ label }) => label.toLowerCase()),
      ...(takesPhoto ? ['photo'] : []),
    ];
    onSaved(`Updated the ${listed(parts)}.`);
  });

  const row = (
    part: Part,
    isTicked: unknown,
    offered: string,
    stored: string,
    isSame = false,
  ): ReactNode => (
    <li key={part}>
      <label className="flex min-h-11 items-center gap-3 py-2">
        <input
          type="checkbox"
          className="shrink-0"
          disabled={isSame || save.isBusy}
          checked={Boolean(isTicked)}
          onChange={({ target }) => setTicks({ ...ticks, [part]: target.checked })}
        />
        <span className="min-w-0 flex-1 wrap-anywhere">
          {offered} <span className="block text-sm text-muted">{stored}</span>
        </span>
        {part === 'photo' && photo && (
          <img src={photo.preview} alt="From Commons" className="size-20 rounded-full" />
        )}
      </label>
    </li>
  );
  const storedPhoto = player.picture ? 'Replaces the stored picture' : 'Nothing stored';

  return (
    <div className="pb-3">
      {isCorrection && (
        <p className="notice mt-3">
          {player.name} is linked to another article. If that was someone else, tick all that should
          be replaced or removed.
        </p>
      )}
      <ul className="rows my-3" aria-label="Offered by Wikipedia">
        {offers.map((offer) => {
          const { field, label, offered, stored } = offer;
          const words = offered ? `${label}: ${offered}` : `Remove the ${label.toLowerCase()}`;
          const beside = stored ? `Stored: ${stored}` : 'Nothing stored';
          const isSame = offered === stored;
          return row(
            field,
            taken.includes(offer),
            words,
            isSame ? 'Already stored' : beside,
            isSame,
          );
        })}
        {photo &&
          row(
            'photo',
            takesPhoto,
            `Photo: ${photo.credit.author}, ${photo.credit.licence}`,
            storedPhoto,
          )}
        {mayRemovePhoto &&
          row(
            'photo',
            takesPhoto,
            'Remove the photo',
            `Stored: by ${player.picture_credit?.author}`,
          )}
      </ul>
      <p className="text-sm text-muted">
        {[...person.notes, person.photo ? '' : 'Wikidata names no photo.'].join(' ')}
        {look.isBusy && 'Checking the photo’s licence…'}
      </p>
      <Problem
        failure={look.failure}
        onRetry={look.failure?.code === 'bad_input' ? undefined : look.run}
      />
      <Problem failure={save.failure} />
      <button
        type="button"
        className="button mt-3 w-full"
        disabled={look.isBusy || (taken.length === 0 && !takesPhoto)}
        onClick={save.run}
      >
        {save.isBusy ? 'Saving…' : 'Save what is ticked'}
      </button>
    </div>
  );
}
