import type { Archive } from '../../squash/archive.ts';
import { ageOn, describeHeight, HAND_TITLES } from '../../squash/players/biography.ts';
import type { Match, Player } from '../../squash/model.ts';

export interface BiographyRow {
  label: string;
  /** Null for the player of whom it is not known. */
  texts: (string | null)[];
}

const READINGS: Record<string, (player: Player, day: string) => string | null> = {
  Age: (player, day) => ageOn(player, day)?.toString() ?? null,
  Height: ({ biography }) => (biography?.heightCm ? describeHeight(biography.heightCm) : null),
  Plays: ({ biography }) => (biography?.hand ? HAND_TITLES[biography.hand] : null),
};

/** The head of the tape, as of the match's day. Unlike a measure, each stands without its rival's. */
export function biographyRows(archive: Archive, { one, two, when }: Match): BiographyRow[] {
  const players = [one, two].map(({ playerId }) => archive.players.get(playerId));
  return Object.entries(READINGS)
    .map(([label, read]) => ({
      label,
      texts: players.map((player) => (player ? read(player, when.day) : null)),
    }))
    .filter(({ texts }) => texts.some(Boolean));
}
