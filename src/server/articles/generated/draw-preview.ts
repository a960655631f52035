import type { GeneratedArticle } from '../../../api/records/article.ts';
import { careerBefore, playerName, type Archive } from '../../../squash/archive.ts';
import { bracketOfDraw } from '../../../squash/draws/bracket/of-draw.ts';
import { DRAW_DAY, drawChances } from '../../../squash/draws/bracket/round-chances.ts';
import type { Bracket } from '../../../squash/draws/bracket/tree.ts';
import { involves, winnerOf } from '../../../squash/match.ts';
import type { DrawName, Match, Tournament } from '../../../squash/model.ts';
import { standingOdds } from '../../../squash/picks/logged-forecast.ts';
import { isGroupRound, roundsFor, rulesOf } from '../../../squash/rules/rounds.ts';
import { seedRank } from '../../../squash/rules/seeds.ts';
import { surnameOf } from '../../../squash/story/surnames.ts';
import { DRAW_TITLES, listed, wholePercent } from '../../../squash/text/wording.ts';
import { playerIn } from '../../../squash/draws/bracket/draw-tree.ts';
import { penFor, percent, type Pen } from './pen.ts';

const MATCHES_TO_WATCH = 3;
/** In whole per cent of the title. */
const CLEAR_LEAD = 10;
const OUTSIDE_CHANCE = 0.05;
/** A favourite with more than this makes no match to watch. */
const FOREGONE = 0.8;
const TOSS_UPS = ['Too close to call.', 'The model has this one level.', 'Another toss-up.'];
const QUARTERS = ['top', 'second', 'third', 'bottom'];

interface Contender {
  id: string;
  seed: string | null;
  title: number;
  reach: Record<string, number>;
}

interface Race {
  draw: DrawName;
  /** The favourite first. */
  field: [Contender, Contender, ...Contender[]];
  assumesOrder: boolean;
}

/** As on draw day, so that a draft made later tells no result. */
function raceIn(archive: Archive, tournament: Tournament, draw: DrawName): Race[] {
  const chances = drawChances(archive, tournament, draw, DRAW_DAY);
  if (chances.status !== 'known') return [];
  const [first, second, ...rest] = chances.players
    .flatMap(({ playerId, ...rest }) => (playerId ? { id: playerId, ...rest } : []))
    .sort((a, b) => b.title - a.title);
  const { assumesOrder } = chances;
  return first && second ? [{ draw, field: [first, second, ...rest], assumesOrder }] : [];
}

const leadOf = ({ field }: Race): number =>
  wholePercent(field[0].title) - wholePercent(field[1].title);

function favourites(race: Race, pen: Pen, isSecondDraw: boolean): string {
  const [first, second, ...rest] = race.field;
  const [name, rival] = [pen(first.id), pen(second.id)];
  const lead = leadOf(race);
  const sentences = [
    lead >= CLEAR_LEAD
      ? isSecondDraw
        ? `Here the model favours ${name}, on ${percent(first.title)}, over ${rival}, on ${percent(second.title)}.`
        : `${name} is the player to beat, with a ${percent(first.title)} chance of the title by our model. ${rival} comes next, on ${percent(second.title)}.`
      : lead > 0
        ? `Little separates ${name}, whose chance of the title our model puts at ${percent(first.title)}, from ${rival}, on ${percent(second.title)}.`
        : `Our model cannot split ${name} and ${rival}: each has a ${percent(first.title)} chance of the title.`,
  ];
  const topSeed = race.field.find(({ seed }) => seed === '1');
  if (topSeed && topSeed !== first && lead > 0)
    sentences.push(`That goes against the seeding, which puts ${pen(topSeed.id)} first.`);
  const outsiders = rest.filter(({ title }) => title >= OUTSIDE_CHANCE).slice(0, 2);
  const named = outsiders.map(({ id, title }) => `${pen(id)} (${percent(title)})`);
  if (named.length > 0)
    sentences.push(`${listed(named)} ${named.length > 1 ? 'lead' : 'leads'} the chase.`);
  else if (rest[0]) sentences.push(`Nobody else reaches ${percent(OUTSIDE_CHANCE)}.`);
  return sentences.join(' ').replace(/\ba (?=(?:8\d?|11|18)%)/g, 'an ');
}

/** Each player's quarter, from 0 at the top, by where they enter the tree. */
function quartersIn(bracket: Bracket): Map<string, number> {
  const quarters = new Map<string, number>();
  for (const { slots } of bracket.slice(2)) {
    slots.forEach(({ sides }, place) => {
      for (const player of sides.flatMap((side) => playerIn(side) ?? []))
        quarters.set(player.playerId, Math.floor((4 * place) / slots.length));
    });
  }
  return quarters;
}

/** The hardest quarter is the one whose second-best player has most to hope for, and so to lose. */
function hardestQuarter(bracket: Bracket, race: Race, pen: Pen): string[] {
  const semiFinal = bracket[1]?.name;
  if (!semiFinal || bracket.length < 4 || race.assumesOrder) return [];
  const quarters = quartersIn(bracket);
  const through = ({ reach }: Contender): number => reach[semiFinal] ?? 0;
  const contests = QUARTERS.flatMap((name, index) => {
    const [best, next] = race.field.filter(({ id }) => quarters.get(id) === index);
    return best && next ? { name, best, next } : [];
  });
  const [hardest] = contests.toSorted((a, b) => b.next.title - a.next.title);
  if (!hardest) return [];
  const { name, best, next } = hardest;
  const [kindest] = contests.toSorted((a, b) => through(b.best) - through(a.best));
  const sentences = [
    `The hardest quarter is the ${name}, where ${pen(best.id)} and ${pen(next.id)} want the same place in the semi-finals.`,
    `${pen(best.id)} takes it ${percent(through(best))} of the time, and ${pen(next.id)} ${percent(through(next))}.`,
  ];
  if (kindest && kindest !== hardest && through(kindest.best) > 0.5) {
    sentences.push(
      `The clearest road belongs to ${pen(kindest.best.id)}, who is ${percent(through(kindest.best))} to come through the ${kindest.name} quarter.`,
    );
  }
  return [sentences.join(' ')];
}

/** Every true reason to watch, the best first, each under the name of its kind. */
function reasonsToWatch(
  archive: Archive,
  match: Match,
  chanceOne: number,
  pen: Pen,
): [kind: string, text: string][] {
  const [favourite, other] = chanceOne >= 0.5 ? [match.one, match.two] : [match.two, match.one];
  const chance = Math.max(chanceOne, 1 - chanceOne);
  const [name, rival, odds] = [pen(favourite.playerId), pen(other.playerId), percent(chance)];
  const lastMeeting = careerBefore(archive, favourite.playerId, match).findLast(
    (each) =>
      involves(each, other.playerId) &&
      each.outcome.status === 'played' &&
      each.tournamentId !== match.tournamentId,
  );
  const lastWinner = lastMeeting && winnerOf(lastMeeting);
  if (wholePercent(chance) === 50) {
    const history = lastWinner ? ` ${pen(lastWinner)} won when they last met.` : '';
    return TOSS_UPS.map((words) => [words, words + history]);
  }
  const reasons = {
    seeding:
      seedRank(other.seed) < seedRank(favourite.seed) &&
      `The seeding says ${rival}; the model says ${name}, at ${odds}.`,
    revenge:
      lastWinner === other.playerId &&
      `${rival} won when they last met, yet ${name} starts at ${odds}.`,
    repeat:
      lastWinner === favourite.playerId &&
      `${name} won their last meeting, and is ${odds} to do so again.`,
    threat:
      seedRank(favourite.seed) < seedRank(other.seed) &&
      `An awkward start for ${name}: we make an upset ${percent(1 - chance)} likely.`,
    edge: `${name} has the edge, at ${odds}.`,
    hope: `The model gives ${rival} ${percent(1 - chance)}.`,
    split: `We have it ${wholePercent(chance)}-${100 - wholePercent(chance)} to ${name}.`,
  };
  return Object.entries(reasons).filter((entry): entry is [string, string] => entry[1] !== false);
}

function matchesToWatch(
  archive: Archive,
  tournament: Tournament,
  draw: DrawName,
  pen: Pen,
): string[] {
  const { format } = rulesOf(tournament, draw);
  const [round = ''] = roundsFor(format);
  const closest = archive
    .matchesIn(tournament.id, draw)
    .filter((match) => match.round === round && match.schedule !== 'cancelled')
    .map((match) => ({ match, chanceOne: standingOdds(archive, match).chanceOne }))
    .filter(({ chanceOne }) => Math.max(chanceOne, 1 - chanceOne) <= FOREGONE)
    .sort((a, b) => Math.abs(a.chanceOne - 0.5) - Math.abs(b.chanceOne - 0.5))
    .slice(0, MATCHES_TO_WATCH);
  if (closest.length === 0 || round === 'Final') return [];
  const used = new Set<string>();
  const lines = closest.map(({ match, chanceOne }) => {
    const pairing = `${pen(match.one.playerId)} v ${pen(match.two.playerId)}`;
    const reasons = reasonsToWatch(archive, match, chanceOne, pen);
    const [kind = '', text] = reasons.find(([each]) => !used.has(each)) ?? [];
    used.add(kind);
    return `- **${pairing}**: ${text}`;
  });
  const stage = isGroupRound(round, format) ? 'Group' : 'First-round';
  return [`### ${stage} ${lines.length > 1 ? 'matches' : 'match'} to watch`, lines.join('\n')];
}

function headlineOf(archive: Archive, { name }: Tournament, races: [Race, ...Race[]]): string {
  const surname = ({ id }: Contender): string => surnameOf(playerName(archive, id));
  const [race, other] = races;
  const [first, second] = race.field;
  if (other)
    return `${name} draw: ${surname(first)} and ${surname(other.field[0])} start as favourites`;
  return leadOf(race) >= CLEAR_LEAD
    ? `${name} draw: ${surname(first)} is the one to beat`
    : `${name} draw: little between ${surname(first)} and ${surname(second)}`;
}

/** Null while no draw names enough of its players to work out their chances. */
export function drawPreview(
  archive: Archive,
  tournament: Tournament,
  draws: readonly DrawName[],
): GeneratedArticle | null {
  const [race, ...others] = draws.flatMap((draw) => raceIn(archive, tournament, draw));
  if (!race) return null;
  const races: [Race, ...Race[]] = [race, ...others];
  const pen = penFor(
    archive,
    races.flatMap(({ field }) => field.map(({ id }) => id)),
  );
  const sections = races.flatMap((each) => [
    others.length > 0 ? `## ${DRAW_TITLES[each.draw]} draw` : [],
    favourites(each, pen, each !== race),
    `[[chances ${tournament.id} ${each.draw}]]`,
    hardestQuarter(bracketOfDraw(archive, tournament, each.draw), each, pen),
    matchesToWatch(archive, tournament, each.draw, pen),
  ]);
  const leaders = races.map(
    ({ field: [{ id, title }] }) => `${playerName(archive, id)} at ${percent(title)}`,
  );
  return {
    title: headlineOf(archive, tournament, races),
    standfirst: `Our model puts ${listed(leaders)} for the ${others.length > 0 ? 'titles' : 'title'}. Here is who stands in the way.`,
    body: `${sections.flat().join('\n\n')}\n`,
    tourn_id: tournament.id,
    tells_results: false,
  };
}
