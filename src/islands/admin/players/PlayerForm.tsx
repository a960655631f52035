import { useStore } from '@nanostores/react';
import { useMemo, type ReactNode } from 'react';
import type { SentInput } from '../../../api/call-types.ts';
import { badField } from '../../../api/errors.ts';
import { LIMITS } from '../../../api/limits.ts';
import type { PlayerRecord } from '../../../api/records/player.ts';
import {
  describeHeight,
  HAND_TITLES,
  HANDS,
  type Hand,
} from '../../../squash/players/biography.ts';
import { NameResolver } from '../../../squash/players/name-resolver.ts';
import { HEIGHT_FORMS, readHeight } from '../../../squash/players/read-height.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $playerRecords } from '../../../stores/records.ts';
import { useAnswer } from '../../use-loaded.ts';
import { adminLink } from '../route.ts';
import { DeleteRecord } from '../ui/DeleteRecord.tsx';
import { Choice, Text, type Options } from '../ui/Field.tsx';
import { SaveForm, useForm } from '../ui/Form.tsx';
import { Namesake } from '../ui/Namesake.tsx';
import { PictureField } from '../ui/PictureField.tsx';
import { Screen } from '../ui/Screen.tsx';
import { requestIdOf } from '../ui/request-id.ts';
import { EarlierRecords } from './EarlierRecords.tsx';
import { FillFromWikipedia } from './fill/FillFromWikipedia.tsx';
import { Merge } from './Merge.tsx';
import { Split } from './Split.tsx';

const GENDERS: Options<PlayerValues['gender']> = [
  ['0', 'Female'],
  ['1', 'Male'],
];

const HAND_OPTIONS: Options<PlayerValues['hand']> = [
  ['', 'Not known'],
  ...HANDS.map((hand) => [hand, HAND_TITLES[hand]] as const),
];

interface PlayerValues {
  name: string;
  gender: '' | '0' | '1';
  country: string;
  /** One a line. */
  aliases: string;
  born: string;
  /** As typed, in any unit. */
  height_cm: string;
  hand: Hand | '';
  style: string;
  request_id: string;
}

function playerValues(player: PlayerRecord | undefined): PlayerValues {
  return {
    name: player?.name ?? '',
    gender: player ? `${player.gender}` : '',
    country: player?.country ?? '',
    aliases: player?.aliases.join('\n') ?? '',
    born: player?.born ?? '',
    height_cm: player?.height_cm ? `${player.height_cm} cm` : '',
    hand: player?.hand ?? '',
    style: player?.style ?? '',
    request_id: '',
  };
}

function heightOf(text: string): number | null {
  const cm = readHeight(text);
  if (cm || !text.trim()) return cm;
  throw badField('height_cm', `“${text}” is not a player’s height. Write one ${HEIGHT_FORMS}.`);
}

function playerChanges(
  { gender, aliases, height_cm, hand, ...texts }: Partial<PlayerValues>,
  stored: PlayerRecord | undefined,
): SentInput<'savePlayer'> {
  return {
    ...texts,
    id_name: stored?.id_name,
    height_cm: height_cm === undefined ? undefined : heightOf(height_cm),
    hand: hand === '' ? null : hand,
    gender: gender ? (Number(gender) as 0 | 1) : undefined,
    aliases: aliases?.split('\n').filter((alias) => alias.trim()),
  };
}

/** Another player who already goes by this name, in any spelling. */
function useNamesake(name: string, ownId: string | undefined): PlayerRecord | undefined {
  const players = useStore($playerRecords);
  const names = useMemo(() => {
    const others = players.filter(({ id_name }) => id_name !== ownId);
    return new NameResolver(others, ({ id_name }) => id_name);
  }, [players, ownId]);
  return names.named(name)[0];
}

function GenderWarning({ player, gender }: { player: PlayerRecord; gender: string }): ReactNode {
  const { value } = useAnswer('getAppearances', { params: { id_name: player.id_name } });
  const otherDraw = gender === '0' ? 'men' : 'women';
  const count = value?.[otherDraw];
  if (!count) return null;
  return (
    <p role="status" className="notice notice-danger col-span-2">
      {player.name} has {count === 1 ? 'a match' : `${count} matches`} in the {otherDraw}’s draw.
      Saving does not move a match.
    </p>
  );
}

export function PlayerForm({ player }: { player?: PlayerRecord }): ReactNode {
  const form = useForm(
    `player:${player?.id_name ?? 0}`,
    playerValues(player),
    async (edits): Promise<string | undefined> => {
      const input = playerChanges(edits, player);
      if (!player) input.request_id = requestIdOf(form);
      const { id_name } = await ownerCall('savePlayer', { input });
      return player ? undefined : adminLink('players', { id: id_name });
    },
  );
  const namesake = useNamesake(form.values.name, player?.id_name);
  const height = readHeight(form.values.height_cm);

  return (
    <Screen
      title={player ? 'Edit player' : 'New player'}
      aside={player && <Namesake idName={player.id_name} />}
    >
      <SaveForm form={form} action="Save player">
        <Text
          {...form.bind('name')}
          label="Name"
          required
          hint={namesake && `There is already a player called ${namesake.name}.`}
          className="col-span-2"
        />
        <Choice
          {...form.bind('gender')}
          label="Gender"
          required
          options={player ? GENDERS : [['', 'Choose'], ...GENDERS]}
        />
        <Text
          {...form.bind('country')}
          label="Country"
          hint="Such as EGY or WAL."
          autoCapitalize="characters"
        />
        {player && <GenderWarning player={player} gender={form.values.gender} />}
        <Text {...form.bind('born')} label="Date of birth" type="date" className="col-span-2" />
        <Text
          {...form.bind('height_cm')}
          label="Height"
          hint={height ? `Shown as ${describeHeight(height)}.` : 'In cm, m, or feet and inches.'}
        />
        <Choice {...form.bind('hand')} label="Plays" options={HAND_OPTIONS} />
        <Text
          {...form.bind('style')}
          label="Style"
          rows={2}
          maxLength={LIMITS.styleCharacters}
          hint="A sentence or two, shown on each of this player’s previews."
          className="col-span-2"
        />
        <Text
          {...form.bind('aliases')}
          label="Aliases"
          rows={3}
          hint="Other names that results may use, one a line."
          className="col-span-2"
        />
      </SaveForm>
      {player && (
        <>
          <FillFromWikipedia key={player.id_name} player={player} />
          <div className="card mt-5">
            <PictureField record={player} />
          </div>
          <EarlierRecords player={player} />
          <Merge key={`merge ${player.id_name}`} player={player} />
          <Split key={`split ${player.id_name}`} player={player} />
          <DeleteRecord
            noun="player"
            name={player.name}
            about="A player with no matches can be deleted, with any place in a group or a ranking list, and earlier records."
            send={() => ownerCall('deletePlayer', { params: { id_name: player.id_name } })}
            listLink={adminLink('players', {})}
          />
        </>
      )}
    </Screen>
  );
}
