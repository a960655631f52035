import { useState, type ReactNode } from 'react';
import type { GroupFixturesReport } from '../../../api/records/draw.ts';
import { formatOfDraw } from '../../../api/rules/record-rules.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { BOX_LEAGUE } from '../../../squash/rules/formats.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { counted, DRAW_TITLES } from '../../../squash/text/wording.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { useAction } from '../../use-action.ts';
import { Problem } from '../ui/Problem.tsx';
import { Part } from '../ui/Screen.tsx';

function outcomeOf({ added, removed, strays }: GroupFixturesReport): string {
  return [
    added > 0 ? `Made ${counted(added, 'fixture')}.` : 'Every pair already has its match.',
    ...(removed > 0
      ? [`Removed ${counted(removed, 'fixture')} that the groups no longer have.`]
      : []),
    ...strays.map(
      ({ name_one, name_two }) =>
        `${name_one} v ${name_two} is in neither group, and was kept. Check it in Matches.`,
    ),
  ].join(' ');
}

interface Props {
  tournament: TournamentRecord;
  /** Fixtures are made from the groups as saved, so not while the form holds other typing. */
  isUnsaved: boolean;
}

function MakeFixtures({ tournament, isUnsaved, draw }: Props & { draw: DrawName }): ReactNode {
  const [outcome, setOutcome] = useState('');
  const make = useAction(async () => {
    setOutcome('');
    const params = { tourn_id: tournament.tourn_id, draw };
    setOutcome(outcomeOf(await ownerCall('makeGroupFixtures', { params })));
  });
  return (
    <div className="grid justify-items-start gap-2">
      <button className="button" disabled={isUnsaved} onClick={() => make.run()}>
        Make the {DRAW_TITLES[draw].toLowerCase()} fixtures
      </button>
      <p role="status" className="text-sm empty:hidden">
        {outcome}
      </p>
      <Problem failure={make.failure} />
    </div>
  );
}

export function GroupFixtures({ tournament, isUnsaved }: Props): ReactNode {
  const draws = DRAW_NAMES.filter(
    (draw) =>
      formatOfDraw(tournament, draw) === BOX_LEAGUE && tournament.draws[draw]?.groups.length,
  );
  if (draws.length === 0) return null;
  return (
    <Part
      title="Group fixtures"
      about="Puts each group’s six matches on the site: 1 v 4 and 2 v 3, then 1 v 3 and 2 v 4, then 1 v 2 and 3 v 4. An order of play can rearrange them. The finished tables then make the semi-finals."
    >
      {isUnsaved && <p className="text-sm">Save the tournament first.</p>}
      {draws.map((draw) => (
        <MakeFixtures key={draw} tournament={tournament} isUnsaved={isUnsaved} draw={draw} />
      ))}
    </Part>
  );
}
