import type { MatchRecord } from '../../../api/records/match.ts';
import { toMatch, toTournament } from '../../../api/to-model.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { knockOnsIn, type KnockOn } from '../../../squash/draws/knock-on.ts';
import { roundInWords } from '../../../squash/text/wording.ts';
import { nameIn } from '../ui/billing.ts';

export interface Flag {
  match: MatchRecord;
  cause: MatchRecord;
  words: string;
}

function explain({ reason, match, cause }: KnockOn): string {
  const [round, earlier] = [roundInWords(match.round), roundInWords(cause.round)];
  if (reason === 'twice-in-round') return `is in two matches of the ${round} stage.`;
  if (reason === 'reached-final') return `won the ${earlier}, but is in the ${round}.`;
  const hint = cause.round.startsWith('Qualifying') ? ' Seed a lucky loser as LL.' : '';
  return `lost in the ${earlier}, but is in the ${round}.${hint}`;
}

export function flagsIn(tournament: TournamentRecord, records: MatchRecord[]): Flag[] {
  const byId = new Map(records.map((record) => [record.id, record]));
  const matches = records.map((record) => toMatch(record));
  return knockOnsIn(toTournament(tournament), matches).flatMap((knockOn) => {
    const [match, cause] = [byId.get(knockOn.match.id), byId.get(knockOn.cause.id)];
    if (!match || !cause) return [];
    return [{ match, cause, words: `${nameIn(match, knockOn.playerId)} ${explain(knockOn)}` }];
  });
}
