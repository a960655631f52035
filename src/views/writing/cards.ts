import { mapFactKey, type Card } from '../../api/writing/marks.ts';
import { matchPath, tournamentPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, tournamentOf } from '../../squash/archive.ts';
import { factsFor } from '../../squash/facts/index.ts';
import { stageInWords } from '../../squash/facts/occasion.ts';
import { winnerOf } from '../../squash/match.ts';
import type { DrawName, Match, Tournament } from '../../squash/model.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { modelPickView } from '../matches/forecast.ts';
import { matchupOf } from '../matches/match-row.ts';
import { dateOf } from '../matches/result-line.ts';
import { scoreboard } from '../matches/scoreboard.ts';
import type { Site } from '../site.ts';
import { hasFreshResult } from '../spoilers/index.ts';
import type { ChanceTableView } from '../tournaments/chance-table.ts';
import { titleRaceView } from '../tournaments/title-race.ts';

const FAVOURITES = 5;

export interface CardPart {
  text: string;
  /** Each is a name and a percentage. */
  bars?: [string, string][];
  /** Where the "Show results" switch decides: a fresh result, or its stand-in. */
  side?: 'result' | 'no-result';
}

export interface CardView {
  kicker: string;
  title: string;
  url: string;
  parts: CardPart[];
}

function told(text: string, isHidden: boolean, standIn: string): CardPart[] {
  if (!isHidden) return [{ text }];
  return [
    { text, side: 'result' },
    { text: standIn, side: 'no-result' },
  ];
}

function matchCard(site: Site, match: Match): CardView {
  const { archive } = site;
  const { when, schedule, prediction } = match;
  const model = modelPickView(archive, match);
  const result = scoreboard(archive, match)?.sentence;
  const day = when.known !== 'event' && dateOf(when.day);
  const stage = stageInWords(archive, match);
  const picks = [
    prediction && `Our pick: ${prediction.replace(/\.$/, '')}.`,
    model && `The model: ${model.name}, ${model.percent}%.`,
  ].filter(Boolean);
  return {
    kicker: [tournamentOf(archive, match).name, stage, schedule === 'scheduled' ? day : schedule]
      .filter(Boolean)
      .join(' · '),
    title: matchupOf(archive, match),
    url: href(matchPath(match)),
    parts: [
      ...(picks.length > 0 ? [{ text: picks.join(' ') }] : []),
      ...(result ? told(result, hasFreshResult(site, match), 'The result is in.') : []),
    ],
  };
}

/** A text typed before a merge, and saved after it, still names the player who was merged away. */
export function presentPlayerId({ archive }: Site, id: string): string {
  if (archive.players.has(id)) return id;
  return [...archive.players.values()].find(({ formerIds }) => formerIds?.includes(id))?.id ?? id;
}

function factCard(site: Site, match: Match, typedKey: string): CardView | null {
  const { archive } = site;
  const key = mapFactKey(typedKey, (id) => presentPlayerId(site, id));
  const fact = factsFor(archive, match).find((each) => each.key === key);
  if (!fact) return null;
  return {
    kicker: 'Computed fact',
    title: `Before ${matchupOf(archive, match)}`,
    url: href(matchPath(match)),
    parts: [{ text: fact.text }],
  };
}

function favourites(text: string, { rows }: ChanceTableView): CardPart {
  const bars = rows
    .slice(0, FAVOURITES)
    .map(({ name, cells }): [string, string] => [name, cells.at(-1)?.text ?? '']);
  return { text, bars };
}

function chancesCard(site: Site, tournament: Tournament, draw: DrawName): CardView | null {
  const { archive } = site;
  const { opening, latest } = titleRaceView(archive, tournament, draw) ?? {};
  const final = archive.matchesIn(tournament.id, draw).find(({ round }) => round === 'Final');
  const champion = final && winnerOf(final);
  const table = latest ?? opening;
  if (!table) return null;
  const parts = [favourites(latest ? 'As it stands:' : 'Before play:', table)];
  if (champion) parts.push({ text: `${playerName(archive, champion)} won the title.` });
  return {
    kicker: 'The model’s title chances',
    title: `${tournament.name}: ${DRAW_TITLES[draw].toLowerCase()} draw`,
    url: href(tournamentPath(tournament)),
    parts,
  };
}

/** What a card says now; null once its subject is gone. */
export function cardView(site: Site, card: Card): CardView | null {
  if (card.kind === 'chances') {
    const tournament = site.archive.tournaments.get(card.tournamentId);
    return tournament ? chancesCard(site, tournament, card.draw) : null;
  }
  const match = site.archive.matches.get(card.matchId);
  if (!match) return null;
  return card.kind === 'match' ? matchCard(site, match) : factCard(site, match, card.key);
}
