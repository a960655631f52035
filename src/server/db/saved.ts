import { badField, noLongerThere } from '../../api/errors.ts';
import { wordsFor } from '../../api/fields/field-words.ts';
import type { MatchRecord } from '../../api/records/match.ts';
import type { PlayerRecord } from '../../api/records/player.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import { BOX_LEAGUE, FORMATS, type FormatCode } from '../../squash/rules/formats.ts';
import { readRound, roundFits } from '../../squash/rules/rounds.ts';
import type { Store } from './store.ts';

/* What the rules for saving share. They run inside a transaction, and check before they write. */

export interface Saved<Record> {
  record: Record;
  change: 'added' | 'updated' | 'unchanged';
}

/** A field that is left out stays as it was; null clears it. */
export function kept<T>(given: T | null | undefined, stored: T | null | undefined): T | null {
  return (given === undefined ? stored : given) ?? null;
}

export function required<T>(field: string, value: T | undefined, record: string): T {
  if (value !== undefined) return value;
  const message = `Fill in ${wordsFor(field) ?? 'the rest'} of the new ${record}.`;
  throw badField(field, message, `A new ${record} needs ${field}.`);
}

export function knownPlayer(store: Store, field: string, idName: string): PlayerRecord {
  const player = store.players.get(idName);
  if (player) return player;
  throw badField(
    field,
    'One of these players is no longer on the site, perhaps after a merge. Choose the player again.',
    `No player has the id_name "${idName}". Add the player first, or look the name up with checkPlayers.`,
  );
}

export function knownTournament(store: Store, field: string, id: number): TournamentRecord {
  const tournament = store.tournaments.get(id);
  if (tournament) return tournament;
  throw badField(
    field,
    noLongerThere('tournament'),
    `No tournament has the id ${id}. Add the tournament first.`,
  );
}

export function checkPlaysIn(
  { id_name_one, id_name_two }: Pick<MatchRecord, 'id_name_one' | 'id_name_two'>,
  field: string,
  idName: string,
): void {
  if (idName === id_name_one || idName === id_name_two) return;
  throw badField(
    field,
    `That player is not in this match. Choose one of its two players as the winner.`,
    `Expected "${id_name_one}" or "${id_name_two}" as ${field}, received "${idName}".`,
  );
}

/** The round's usual name, if the format has such a round. */
export function roundIn(format: FormatCode, field: string, text: string): string {
  const round = readRound(text);
  if (round !== null && roundFits(round, format)) return round;
  const rounds = FORMATS[format].rounds.join(', ');
  const draw =
    format === BOX_LEAGUE ? 'A draw with groups' : `A draw of ${FORMATS[format].players}`;
  throw badField(
    field,
    `${draw} has no round "${text}". Its rounds are ${rounds}.`,
    `Format ${format} has no round "${text}". Its rounds are ${rounds}.`,
  );
}
