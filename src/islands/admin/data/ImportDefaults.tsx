import { useStore } from '@nanostores/react';
import type { ChangeEvent, ReactNode } from 'react';
import { FORMATS } from '../../../squash/formats.ts';
import { OPENING_ROUNDS, roundOrder, THIRD_PLACE } from '../../../squash/rounds.ts';
import { checkAgain, type ImportChoices } from '../../../stores/admin/data/import.ts';
import { $tournamentRecords } from '../../../stores/admin/records.ts';
import { Field } from '../ui/Field.tsx';

type Options = [value: string, label: string][];

const ROUNDS: Options = [
  ...new Set<string>([
    ...OPENING_ROUNDS,
    ...Object.values(FORMATS).flatMap(({ rounds }) => rounds),
    THIRD_PLACE,
  ]),
]
  .sort((a, b) => roundOrder(a) - roundOrder(b))
  .map((round) => [round, round]);
const DRAWS: Options = [
  ['men', 'Men'],
  ['women', 'Women'],
];

export function ImportDefaults({ choices }: { choices: ImportChoices }): ReactNode {
  const tournaments: Options = useStore($tournamentRecords).map(({ tourn_id, name, end_date }) => {
    const year = end_date.slice(0, 4);
    return [String(tourn_id), name.includes(year) ? name : `${name} ${year}`];
  });
  const lists = [
    ['Tournament', 'tourn_id', tournaments],
    ['Round', 'round', ROUNDS],
    ['Draw', 'draw', DRAWS],
  ] as const;
  const bound = (key: keyof ImportChoices): object => ({
    value: choices[key] ?? '',
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      checkAgain({ [key]: target.value || undefined }),
  });

  return (
    <details>
      <summary className="cursor-pointer py-3 text-sm font-semibold">
        Tournament, round, draw or day missing from the file?
      </summary>
      <div className="grid gap-3 sm:grid-cols-2">
        {lists.map(([label, key, options]) => (
          <Field key={key} label={label}>
            {(control) => (
              <select {...control} {...bound(key)}>
                <option value="">From the file</option>
                {options.map(([value, text]) => (
                  <option key={value} value={value}>
                    {text}
                  </option>
                ))}
              </select>
            )}
          </Field>
        ))}
        <Field label="Day">
          {(control) => <input {...control} {...bound('date')} type="date" />}
        </Field>
      </div>
    </details>
  );
}
