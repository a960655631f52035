import { playerName, type Archive } from '../../squash/archive.ts';
import type { Match, PublishedPick } from '../../squash/model.ts';
import { judgePick, type Judgement } from '../../squash/picks/judge.ts';

export interface PickNote {
  /** Why the pick is not scored as it is shown, or as the owner's. It gives nothing away. */
  note: string | null;
  /** How the pick fared: a spoiler. */
  verdict: string | null;
}

const VERDICTS: Record<Judgement['verdict'], string | null> = {
  exact: 'Right, with the exact score',
  right: 'Right',
  wrong: 'Wrong',
  retired: 'Void: a retirement',
  walkover: 'Void: a walkover',
  disqualified: 'Void: a disqualification',
  cancelled: null,
  replaced: null,
  open: null,
};

export function pickInWords(archive: Archive, { winnerId, games }: PublishedPick): string {
  return [playerName(archive, winnerId), games].filter(Boolean).join(' ');
}

function noteOn(archive: Archive, match: Match, judgement: Judgement): string | null {
  const { pick, standing, isAltered, verdict } = judgement;
  if (verdict === 'replaced') return 'A player was replaced after the start, so no pick counts';
  if (verdict === 'cancelled') return 'Void: the match was cancelled';
  if (standing === 'late') return 'Made after the start, so not counted';
  const change = match.pick ? 'Changed' : 'Withdrawn';
  const stood = pickInWords(archive, pick);
  if (standing === 'imported') {
    const note = 'Imported with the result, so scored apart';
    return isAltered ? `${note}. ${change} since, but scored as it came: ${stood}` : note;
  }
  if (!isAltered) return pick.isFromModel ? 'Taken from the model' : null;
  const origin = pick.isFromModel ? ', taken from the model' : '';
  return `${change} after the start, so scored as it stood: ${stood}${origin}`;
}

export function describeJudgement(archive: Archive, match: Match, judgement: Judgement): PickNote {
  const verdict = judgement.standing === 'late' ? null : VERDICTS[judgement.verdict];
  return {
    note: noteOn(archive, match, judgement),
    // The page shows the pick as it is now, which is not the one that is judged.
    verdict:
      verdict && judgement.isAltered ? `The earlier pick: ${verdict.toLowerCase()}` : verdict,
  };
}

export function pickNote(archive: Archive, match: Match): PickNote {
  const judgement = judgePick(archive, match);
  return judgement ? describeJudgement(archive, match, judgement) : { note: null, verdict: null };
}

/** For lists: a few words on why the pick shown is not the one scored. */
export function pickLabel(archive: Archive, match: Match): string | null {
  const judgement = match.prediction ? judgePick(archive, match) : null;
  if (judgement?.standing === 'late') return 'late, not counted';
  return judgement?.isAltered ? 'changed after the start' : null;
}
