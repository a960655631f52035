import { matchPath } from '../../site/page-urls.ts';
import { href, PATHS } from '../../site/paths.ts';
import { tournamentOf } from '../../squash/archive.ts';
import type { Match } from '../../squash/model.ts';
import { judgePick, type Judgement } from '../../squash/picks/judge.ts';
import { mergedBands } from '../../squash/picks/tally.ts';
import { matchupOf, stageOf } from '../matches/match-row.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { hasFreshResult, switched, type Switched } from '../spoilers/index.ts';
import { contestView, type ContestView } from './contest.ts';
import { describeJudgement, pickInWords, type PickNote } from './pick-note.ts';
import { sumOf, yearRecords } from './totals.ts';
import { onePage } from '../route.ts';

const LISTED_PICKS = 40;
const MODEL_TOURNAMENTS = 12;

export interface ListedPick extends PickNote {
  url: string;
  matchup: string;
  stage: string;
  pick: string;
  /** Whether the verdict waits behind the switch. */
  isFresh: boolean;
}

/** In percentages. */
export interface BandView {
  label: string;
  matches: string;
  forecast: number;
  won: number;
}

export interface RecordView {
  head: PageHead;
  picks: ContestView | null;
  imported: ContestView | null;
  model: ContestView | null;
  bands: BandView[];
  /** Newest first. */
  latest: ListedPick[];
  pickCount: number;
  lateCount: number;
  /** Picks that counted until an edit took them off the record. */
  withdrawnCount: number;
  /** Scored picks that were taken from the model, which the contest leaves out. */
  takenCount: number;
}

function listedPick(site: Site, matchId: number): ListedPick {
  const { archive } = site;
  const match = archive.matches.get(matchId) as Match;
  const judged = judgePick(archive, match) as Judgement;
  return {
    url: href(matchPath(match)),
    matchup: matchupOf(archive, match),
    stage: `${tournamentOf(archive, match).name} · ${stageOf(archive, match)}`,
    pick: pickInWords(archive, judged.pick),
    ...describeJudgement(archive, match, judged),
    isFresh: hasFreshResult(site, match),
  };
}

export function recordView(site: Site): RecordView {
  const { archive } = site;
  const records = yearRecords(site);
  const pickedIds = records.flatMap((each) => each.pickedIds);
  const contestOf = (kind: 'picks' | 'imported'): ContestView | null =>
    contestView(
      archive,
      records.map((each) => each[kind]),
      ['owner', 'model', 'seed'],
    );
  const played = records.map((each) => each.played);
  const bands = mergedBands(records.flatMap((each) => each.bands));
  return {
    head: pageHead(site, {
      title: 'The record',
      description: 'How our picks have fared, beside the model and the higher seed.',
      path: PATHS.record,
    }),
    picks: contestOf('picks'),
    imported: contestOf('imported'),
    model: contestView(archive, played, ['model', 'seed'], MODEL_TOURNAMENTS),
    bands: bands.map(({ from, matches, expected, won }) => ({
      label: `${from}–${from + 10}%`,
      matches: matches.toLocaleString('en-GB'),
      forecast: Math.round(100 * (expected / matches)),
      won: Math.round(100 * (won / matches)),
    })),
    latest: pickedIds
      .slice(-LISTED_PICKS)
      .reverse()
      .map((id) => listedPick(site, id)),
    pickCount: pickedIds.length,
    takenCount: sumOf(records, ({ takenCount }) => takenCount),
    lateCount: sumOf(records, ({ lateCount }) => lateCount),
    withdrawnCount: site.withdrawnPicks + sumOf(records, ({ withdrawnCount }) => withdrawnCount),
  };
}

interface PicksByVerdict {
  judged: ListedPick[];
  waiting: ListedPick[];
}

/** A verdict that waits behind the switch is none to show. */
export function picksByVerdict({ shown, hidden }: Switched<RecordView>): Switched<PicksByVerdict> {
  const parted = (
    picks: ListedPick[],
    isJudged: (pick: ListedPick) => boolean,
  ): PicksByVerdict => ({
    judged: picks.filter(isJudged),
    waiting: picks.filter((pick) => !isJudged(pick)),
  });
  return {
    shown: parted(shown.latest, ({ verdict }) => verdict !== null),
    hidden: parted(hidden.latest, ({ verdict, isFresh }) => verdict !== null && !isFresh),
  };
}

export const RECORD = onePage(PATHS.record, (site) => switched(site, recordView), { sitemap: 1 });
