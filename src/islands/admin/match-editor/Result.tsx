import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { MatchRecord } from '../../../api/records/match.ts';
import { $tournamentRecords } from '../../../stores/records.ts';
import { useAnswer } from '../../use-loaded.ts';
import { Flags } from '../desk/Flags.tsx';
import { flagsIn } from '../desk/flags.ts';
import { Choice, Text } from '../ui/Field.tsx';
import { usePlayerNames } from '../ui/PlayerPicker.tsx';
import { Section, type SectionProps } from './Section.tsx';
import { EMPTY_FORM, type MatchForm } from './form.ts';

export function Result({ state: { form }, edit }: SectionProps): ReactNode {
  const nameOf = usePlayerNames();
  const { result } = form;
  const put = (change: Partial<MatchForm['result']>): void =>
    edit({ result: { ...result, ...change } });
  const players = [...new Set([form.id_name_one, form.id_name_two, result.winner])].filter(Boolean);
  return (
    <Section title="Result">
      <div className="grid grid-cols-2 gap-3">
        <Choice
          label="Winner"
          className="col-span-2 roomy:col-span-1"
          value={result.winner}
          onChange={(winner) => put(winner ? { winner } : EMPTY_FORM.result)}
          field="result.winner"
          options={[['', 'No result'], ...players.map((id): [string, string] => [id, nameOf(id)])]}
        />
        {result.winner && (
          <>
            <Text
              label="Score"
              className="col-span-2 roomy:col-span-1"
              hint="From the winner’s side: 11-8, 9-11, 11-4, 11-6"
              value={result.score}
              onChange={(score) => put({ score })}
              field="result.score"
            />
            <Choice
              label="How it ended"
              value={result.status}
              onChange={(status) => put({ status })}
              options={[
                ['played', 'Played out'],
                ['retired', 'Retirement'],
                ['walkover', 'Walkover'],
                ['disqualified', 'Disqualification'],
              ]}
            />
            <Text
              label="Minutes"
              inputMode="numeric"
              value={result.minutes}
              onChange={(minutes) => put({ minutes })}
              field="result.minutes"
            />
          </>
        )}
      </div>
    </Section>
  );
}

/** The desk's flags that concern this match, so that a corrected winner shows its effects at once. */
export function KnockOns({ match }: { match: MatchRecord }): ReactNode {
  const { id, tourn_id: tournamentId } = match;
  const tournament = useStore($tournamentRecords).find(({ tourn_id }) => tourn_id === tournamentId);
  const { value: matches } = useAnswer('getMatches', { params: { tournamentId } });
  if (!tournament || !matches) return null;
  const flags = flagsIn(tournament, matches);
  return <Flags flags={flags.filter((flag) => flag.match.id === id || flag.cause.id === id)} />;
}
