import { tournamentOf } from '../../archive.ts';
import { editionOf } from '../../facts/occasion.ts';
import type { Subject } from '../../facts/subject.ts';
import type { Match } from '../../model.ts';
import { nameKey } from '../../players/names.ts';
import { THIRD_PLACE } from '../../rules/rounds.ts';
import { billed } from '../billing.ts';
import { claim, keyOf, type Brief, type FindAngle } from '../brief.ts';

/** The final of last year's edition, if she won it. */
function finalWon(player: Subject, { archive, tournament, fact }: Brief): Match | null {
  const final = archive.matches.get(fact('best-run', player)?.evidence.at(-1) ?? 0);
  if (!final || !player.won(final)) return null;
  const yearsAgo =
    parseInt(editionOf(tournament)) - parseInt(editionOf(tournamentOf(archive, final)));
  return yearsAgo === 1 ? final : null;
}

function isCalled({ archive, id, name }: Subject, typed: string): boolean {
  const spellings = [name, ...(archive.players.get(id)?.aliases ?? [])];
  return spellings.some((spelling) => nameKey(spelling) === nameKey(typed));
}

/** She holds the title: by the owner's word, or else by last year's final. */
export const titleDefence: FindAngle = (player, rival, brief) => {
  const { match, stage, oneOf } = brief;
  const typed = brief.tournament.holders[match.draw];
  const final = finalWon(player, brief);
  if (typed ? !isCalled(player, typed) : !final) return null;
  if (match.round === THIRD_PLACE || brief.isHidden('best-run', player)) return null;

  const { name, their, route } = player;
  const other = rival.name;
  const isOpener = route.matches.length + route.missingRounds.length === 0;
  const [headline, text] =
    match.round === 'Final'
      ? [
          `${other} stands between ${name} and a title defence`,
          `Only ${billed(rival)} can now stop ${name} from keeping ${their} title.`,
        ]
      : isOpener
        ? [
            `${name} opens title defence against ${other}`,
            `${name} begins the defence of ${their} title against ${billed(rival)}.`,
          ]
        : [
            oneOf(`${other} next for champion ${name}`, `${other} out to end ${name}’s reign`),
            oneOf(
              `Defending champion ${name} meets ${billed(rival)} in the ${stage}.`,
              `${name} holds the title, and ${billed(rival)} is the next to come for it.`,
            ),
          ];
  return {
    weight: match.round === 'Final' ? 88 : isOpener ? 78 : 55,
    headline,
    lead: [claim(keyOf('holder', player), text, final ? [final] : [])],
    covers: [keyOf('best-run', player)],
    support: ['route', 'head-to-head', 'last-meeting', 'streak', 'form'],
  };
};
