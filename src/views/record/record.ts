import { matchPath } from '../../site/page-urls.ts';
import { href, PATHS } from '../../site/paths.ts';
import { tournamentOf, type Archive } from '../../squash/archive.ts';
import type { Match } from '../../squash/model.ts';
import { isWithdrawn, judgePick, markOf, type Judgement } from '../../squash/picks/judge.ts';
import { calibration, rivalsOf } from '../../squash/picks/tally.ts';
import { matchupOf, stageOf } from '../matches/match-row.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { hasFreshResult, pairingTellsResult } from '../spoilers.ts';
import { contestView, type ContestView, type ScoredMatch } from './contest.ts';
import { describeJudgement, pickInWords, type PickNote } from './pick-note.ts';
import { onePage } from '../route.ts';

const LISTED_PICKS = 40;
const MODEL_TOURNAMENTS = 12;

export interface ListedPick extends PickNote {
  url: string;
  matchup: string;
  stage: string;
  pick: string;
  /** What waits behind the switch: the verdict, or the whole entry where it shows who got through. */
  fresh?: 'verdict' | 'entry';
}

/** In percentages. */
export interface BandView {
  label: string;
  matches: string;
  forecast: number;
  won: number;
}

export interface RecordFigures {
  picks: ContestView | null;
  imported: ContestView | null;
  model: ContestView | null;
  bands: BandView[];
}

export interface RecordView extends RecordFigures {
  head: PageHead;
  /** The figures without fresh results; null while there is none. */
  settled: RecordFigures | null;
  /** Newest first. */
  latest: ListedPick[];
  pickCount: number;
  lateCount: number;
  /** Picks that counted until an edit took them off the record. */
  withdrawnCount: number;
}

type Judged = Judgement & { match: Match };

function listedPick(site: Site, judged: Judged): ListedPick {
  const { archive } = site;
  const { match } = judged;
  return {
    url: href(matchPath(match)),
    matchup: matchupOf(archive, match),
    stage: `${tournamentOf(archive, match).name} · ${stageOf(archive, match)}`,
    pick: pickInWords(archive, judged.pick),
    ...describeJudgement(archive, match, judged),
    ...(hasFreshResult(site, match) && { fresh: 'verdict' }),
    ...(pairingTellsResult(site, match) && { fresh: 'entry' }),
  };
}

function figuresOf(archive: Archive, matches: Match[], picks: Judged[]): RecordFigures {
  const scored = (match: Match, owner: ScoredMatch['owner']): ScoredMatch[] => {
    const others = rivalsOf(archive, match);
    return others ? [{ match, owner, ...others }] : [];
  };
  const contestOf = (wanted: Judgement['standing']): ContestView | null =>
    contestView(
      archive,
      picks
        .filter(({ standing, verdict }) => standing === wanted && verdict !== 'replaced')
        .flatMap(({ match, pick }) => scored(match, markOf(match, pick))),
      ['owner', 'model', 'seed'],
    );
  const played = matches.flatMap((match) => scored(match, null));
  return {
    picks: contestOf('in time'),
    imported: contestOf('imported'),
    model: contestView(archive, played, ['model', 'seed'], MODEL_TOURNAMENTS),
    bands: calibration(played).map(({ from, matches, meanChance, shareWon }) => ({
      label: `${from}–${from + 10}%`,
      matches: matches.toLocaleString('en-GB'),
      forecast: Math.round(100 * meanChance),
      won: Math.round(100 * shareWon),
    })),
  };
}

export function recordView(site: Site): RecordView {
  const { archive } = site;
  const matches = [...archive.matches.values()];
  const judged = matches.flatMap((match): Judged[] => {
    const judgement = judgePick(archive, match);
    return judgement ? [{ ...judgement, match }] : [];
  });
  const isSettled = (match: Match): boolean => !hasFreshResult(site, match);

  return {
    head: pageHead(site, {
      title: 'The record',
      description: 'How our picks have fared, beside the model and the higher seed.',
      path: PATHS.record,
    }),
    ...figuresOf(archive, matches, judged),
    settled: matches.every(isSettled)
      ? null
      : figuresOf(
          archive,
          matches.filter(isSettled),
          judged.filter(({ match }) => isSettled(match)),
        ),
    latest: judged
      .slice(-LISTED_PICKS)
      .reverse()
      .map((each) => listedPick(site, each)),
    pickCount: judged.length,
    lateCount: judged.filter(({ standing }) => standing === 'late').length,
    withdrawnCount:
      site.withdrawnPicks + matches.filter((match) => isWithdrawn(archive, match)).length,
  };
}

export const RECORD = onePage(PATHS.record, recordView, {
  sitemap: 1,
});
