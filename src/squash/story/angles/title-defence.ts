import { finalBefore } from '../../facts/honours.ts';
import type { Subject } from '../../facts/subject.ts';
import { involves } from '../../match.ts';
import type { Match } from '../../model.ts';
import { nameKey } from '../../players/names.ts';
import { THIRD_PLACE } from '../../rules/rounds.ts';
import { claim, keyOf, type Brief, type FindAngle } from '../brief.ts';
import { titleInWords } from '../stakes.ts';

/** The last edition's final, if she played in it and the owner has not hidden that. */
export function finalPlayed(player: Subject, brief: Brief): Match | null {
  const final = finalBefore(brief.archive, brief.match);
  if (!final || !involves(final, player.id) || brief.isHidden('best-run', player)) return null;
  return brief.facts.some(({ evidence }) => evidence.includes(final.id)) ? final : null;
}

export const isOpener = ({ route }: Subject): boolean =>
  route.matches.length + route.missingRounds.length === 0;

function isCalled({ archive, id, name }: Subject, typed: string): boolean {
  const spellings = [name, ...(archive.players.get(id)?.aliases ?? [])];
  return spellings.some((spelling) => nameKey(spelling) === nameKey(typed));
}

function wordingOf(player: Subject, { name: other }: Subject, brief: Brief): [string, string] {
  const { match, stage, oneOf } = brief;
  const [{ name, their }, title] = [player, titleInWords(brief)];
  if (match.round === 'Final') {
    return [
      `${other} stands between ${name} and a title defence`,
      `Only ${other} can now stop ${name} from keeping ${title}.`,
    ];
  }
  if (isOpener(player)) {
    return [
      `${name} opens title defence against ${other}`,
      `${name} begins ${their} defence of ${title} against ${other}.`,
    ];
  }
  return [
    oneOf(`${other} next for champion ${name}`, `${other} out to end ${name}’s reign`),
    oneOf(
      `${name}, the defending champion, meets ${other} in the ${stage}.`,
      `${name} holds ${title}, and ${other} is the next to come for it.`,
    ),
  ];
}

/** She holds the title: by the owner's word, or else by the last edition's final. */
export const titleDefence: FindAngle = (player, rival, brief) => {
  const { match } = brief;
  const typed = brief.tournament.holders[match.draw];
  const played = finalPlayed(player, brief);
  const finals = played && player.won(played) ? [played] : [];
  if (typed ? !isCalled(player, typed) : finals.length === 0) return null;
  if (match.round === THIRD_PLACE || brief.isHidden('best-run', player)) return null;

  const [headline, text] = wordingOf(player, rival, brief);
  return {
    weight: match.round === 'Final' ? 88 : isOpener(player) ? 78 : 62,
    headline,
    headlineTells: finals,
    lead: [claim(keyOf('holder', player), text, finals)],
    favours: player,
    covers: [keyOf('best-run', player)],
    support: ['head-to-head', 'route', 'last-meeting', 'streak', 'form'],
  };
};
