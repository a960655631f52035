import { careerBefore, playerName, type Archive } from '../archive.ts';
import { countryOf } from '../players/career.ts';
import { yearBefore } from '../facts/subject.ts';
import { involves } from '../match.ts';
import type { Match } from '../model.ts';
import { nameKey } from '../players/names.ts';
import { derive } from '../reactive/derive.ts';
import { remembered } from '../remember.ts';

/** Words that begin a surname: El Hammamy, Abou Eleinen, van der Merwe. */
const PREFIX = /^(?:el|al|abou?|abu|abd[eu]l|van|von|der?|den|del|d[aiou]|dos|l[ae]|ter|st\.?)$/i;

/** The whole name where the surname is in doubt: of three plain words, it may be any. */
export function surnameOf(name: string): string {
  const [, ...rest] = name.split(' ');
  const isClear = rest.slice(0, -1).every((word) => PREFIX.test(word));
  const last = rest.at(-1) ?? '';
  return isClear && /^\p{L}\P{N}+$/u.test(last) && !/^[JS]n?r\.?$|\.$/.test(last)
    ? rest.join(' ')
    : name;
}

/** Where the family name may come first, or be a father's given name. */
const WHOLE_NAMES = ['CHN', 'HKG', 'KOR', 'MAC', 'MAS', 'SGP', 'TPE', 'VIE'];

const surnameKey = remembered((name: string): string => nameKey(surnameOf(name)));

const bySurname = derive((archive: Archive) =>
  Map.groupBy(archive.players.values(), ({ name }) => surnameKey(name)),
);

const bearersOf = derive((archive: Archive, key: string) => bySurname(archive).get(key) ?? []);

/** A player's surname, unless a sister or namesake has played within the year or is among the `named`. */
export function shortName(archive: Archive, match: Match, id: string, named: string[]): string {
  const name = playerName(archive, id);
  const player = archive.players.get(id);
  if (player && WHOLE_NAMES.includes(countryOf(archive, player) ?? '')) return name;
  const yearAgo = yearBefore(match.when.day);
  const isAround = (otherId: string): boolean =>
    named.includes(otherId) ||
    archive.matchesIn(match.tournamentId).some((each) => involves(each, otherId)) ||
    careerBefore(archive, otherId, match).some(({ when }) => when.day >= yearAgo);
  const isShared = bearersOf(archive, surnameKey(name)).some(
    (other) => other.id !== id && other.draw === match.draw && isAround(other.id),
  );
  return isShared ? name : surnameOf(name);
}
