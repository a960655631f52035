import { useStore } from '@nanostores/react';
import { useMemo, type ReactNode } from 'react';
import type { PlayerRecord } from '../../../api/records/player.ts';
import { drawOfGender } from '../../../api/rules/record-rules.ts';
import { LOCALE } from '../../../site/constants.ts';
import { $playerRecords } from '../../../stores/records.ts';
import { adminLink } from '../route.ts';
import { Directory, Missing, type DirectoryRow } from '../ui/Directory.tsx';
import { Namesake } from '../ui/Namesake.tsx';
import { DRAW_LABELS } from '../ui/billing.ts';
import { PlayerForm } from './PlayerForm.tsx';

const ALPHABET = new Intl.Collator(LOCALE);

function entryOf({ id_name, name, gender, country, aliases }: PlayerRecord): DirectoryRow {
  return {
    name,
    details: [DRAW_LABELS[drawOfGender(gender)], country, ...aliases],
    note: <Namesake idName={id_name} />,
    link: adminLink('players', { id: id_name }),
  };
}

function PlayerList({ players }: { players: PlayerRecord[] }): ReactNode {
  const entries = useMemo(
    () => players.map(entryOf).sort((a, b) => ALPHABET.compare(a.name, b.name)),
    [players],
  );
  const addLink = adminLink('players', { id: 0 });
  return <Directory title="Players" noun="player" entries={entries} addLink={addLink} />;
}

export default function Players({ id }: { id: string | undefined }): ReactNode {
  const players = useStore($playerRecords);
  if (!id) return <PlayerList players={players} />;
  if (id === '0') return <PlayerForm />;
  const player = players.find(({ id_name }) => id_name === id);
  if (player) return <PlayerForm key={id} player={player} />;
  return <Missing noun="player" listLink={adminLink('players', {})} />;
}
