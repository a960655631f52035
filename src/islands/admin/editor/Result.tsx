import type { ReactNode } from 'react';
import { EMPTY_FORM, type MatchForm } from '../../../stores/admin/editor/form.ts';
import { Choice, Part, Text } from './Controls.tsx';
import type { SectionProps } from './section.ts';
import { usePlayerNames } from './use-names.ts';

export function Result({ state: { form }, edit, errorAt }: SectionProps): ReactNode {
  const nameOf = usePlayerNames();
  const { result } = form;
  const put = (change: Partial<MatchForm['result']>): void =>
    edit({ result: { ...result, ...change } });
  const players = [...new Set([form.id_name_one, form.id_name_two, result.winner])].filter(Boolean);
  return (
    <Part title="Result">
      <div className="grid grid-cols-2 gap-3">
        <Choice
          label="Winner"
          className="col-span-2 roomy:col-span-1"
          value={result.winner}
          onChange={(winner) => put(winner ? { winner } : EMPTY_FORM.result)}
          error={errorAt('result.winner')}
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
              error={errorAt('result.score')}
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
              error={errorAt('result.minutes')}
            />
          </>
        )}
      </div>
    </Part>
  );
}
