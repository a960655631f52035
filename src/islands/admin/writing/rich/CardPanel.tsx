import { useState, type ReactNode } from 'react';
import { writeMark, type Card } from '../../../../api/writing/marks.ts';
import { factsFor } from '../../../../squash/facts/index.ts';
import { DRAW_NAMES } from '../../../../squash/model.ts';
import { DRAW_TITLES } from '../../../../squash/text/wording.ts';
import { matchupOf } from '../../../../views/matches/match-row.ts';
import { cardView } from '../../../../views/writing/cards.ts';
import { Choice, type Options } from '../../ui/Field.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { nodes } from '../document/schema.ts';
import { usePublishedSite } from '../published-site.ts';
import { insertBlocks } from './commands.ts';
import type { PanelProps } from './panels.tsx';

export function CardPanel({ apply, about }: PanelProps): ReactNode {
  const { value: site, failure, reload } = usePublishedSite(true);
  const [chosen, choose] = useState(about);
  if (!site) return failure ? <Problem failure={failure} onRetry={reload} /> : <p>Loading…</p>;

  const { archive, settings } = site;
  const tournamentId = chosen.tournamentId ?? settings.current_tourn_id ?? 0;
  const tournaments: Options = [...archive.tournaments.values()]
    .reverse()
    .map(({ id, name, endDate }) => [`${id}`, `${name} (${endDate.slice(0, 4)})`]);
  const matches = archive.matchesIn(tournamentId).toReversed();
  const match = matches.find(({ id }) => id === chosen.matchId) ?? matches[0];

  const offers: [Card, string][] = DRAW_NAMES.map((draw) => [
    { kind: 'chances', tournamentId, draw },
    `${DRAW_TITLES[draw]} title chances`,
  ]);
  if (match) {
    offers.unshift([{ kind: 'match', matchId: match.id }, 'This match: picks, then the result']);
    for (const { key, text } of factsFor(archive, match))
      offers.push([{ kind: 'fact', matchId: match.id, key }, `Fact: ${text}`]);
  }

  return (
    <>
      <Choice
        label="From the tournament"
        value={`${tournamentId}`}
        options={tournaments}
        onChange={(id) => choose({ tournamentId: Number(id) })}
      />
      {match ? (
        <Choice
          label="From the match"
          value={`${match.id}`}
          options={matches.map((each) => [
            `${each.id}`,
            `${matchupOf(archive, each)}, ${each.round}`,
          ])}
          onChange={(id) => choose({ tournamentId, matchId: Number(id) })}
        />
      ) : (
        <p className="text-muted">Cards are offered once it has a draw or a published match.</p>
      )}
      {offers
        .filter(([card]) => cardView(site, card))
        .map(([card, words]) => (
          <button
            key={writeMark(card)}
            className="button justify-start py-2 text-left font-normal"
            onClick={() => apply(insertBlocks([nodes.placed.create({ line: writeMark(card) })]))}
          >
            {words}
          </button>
        ))}
    </>
  );
}
