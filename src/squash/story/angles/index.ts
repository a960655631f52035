import type { Angle, Brief, FindAngle } from '../brief.ts';
import { cleanSheet } from './clean-sheet.ts';
import { closeRivalry } from './close-rivalry.ts';
import { stepUp } from './first-final.ts';
import { giantKiller } from './giant-killer.ts';
import { homeCrowd } from './home-crowd.ts';
import { hoodoo } from './hoodoo.ts';
import { lastGroupMatch } from './last-group-match.ts';
import { occasion } from './occasion.ts';
import { pedigree } from './pedigree.ts';
import { revenge } from './revenge.ts';
import { runnerUp } from './runner-up.ts';
import { winningStreak } from './streak.ts';
import { tiredLegs } from './tired-legs.ts';
import { titleDefence } from './title-defence.ts';
import { upsetInTheMaking } from './upset.ts';

const ANGLES: FindAngle[] = [
  titleDefence,
  runnerUp,
  stepUp,
  lastGroupMatch,
  hoodoo,
  closeRivalry,
  revenge,
  winningStreak,
  upsetInTheMaking,
  giantKiller,
  tiredLegs,
  cleanSheet,
  pedigree,
  homeCrowd,
];

/** The weightiest angle; of equals, the first listed. */
export function bestAngle(brief: Brief): Angle {
  const [one, two] = brief.players;
  let best = occasion(brief);
  for (const find of ANGLES) {
    for (const angle of [find(one, two, brief), find(two, one, brief)])
      if (angle && angle.weight > best.weight) best = angle;
  }
  return best;
}
