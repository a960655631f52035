import type { ReactNode } from 'react';
import type { DrawName } from '../../../squash/model.ts';
import {
  groupsToSet,
  roundsToSet,
  withBestOf,
  type DrawValues,
  type TournamentValues,
} from '../../../stores/admin/archive/tournament-form.ts';
import { Field } from '../ui/Field.tsx';
import { FormatSelect } from './FormatSelect.tsx';
import { GroupFields } from './GroupFields.tsx';
import type { RecordForm } from './use-record-form.ts';

const TITLES = { men: 'Men’s draw', women: 'Women’s draw' };

interface Props {
  form: RecordForm<TournamentValues>;
  name: DrawName;
}

export function DrawFields({ form, name }: Props): ReactNode {
  const draw = form.values[name];
  const format = draw.format ?? form.values.tFormat;
  const groups = groupsToSet(draw, format);
  const change = (next: DrawValues): void => form.edit({ [name]: next });

  return (
    <details aria-label={TITLES[name]} className="card col-span-2 py-0">
      <summary className="cursor-pointer py-3">
        <span className="font-semibold">{TITLES[name]}</span>{' '}
        <span className="text-sm text-muted">format, best-of and groups</span>
      </summary>
      <div className="grid grid-cols-2 gap-3 pb-3 roomy:grid-cols-3">
        <FormatSelect
          label="Draw format"
          none="As the tournament"
          value={draw.format}
          error={form.save.errorAt(`draws.${name}.format`)}
          onChange={(chosen) => change({ ...draw, format: chosen })}
        />
        {roundsToSet(draw, format).map((round) => (
          <Field key={round} label={round}>
            {(control) => (
              <select
                {...control}
                value={draw.best_of[round] ?? ''}
                onChange={({ target }) => change(withBestOf(draw, round, target.value))}
              >
                <option value="">Not stated</option>
                <option value="3">Best of 3</option>
                <option value="5">Best of 5</option>
              </select>
            )}
          </Field>
        ))}
        <div className="col-span-full grid gap-4 empty:hidden roomy:grid-cols-2">
          {groups.map((group, index) => (
            <GroupFields
              key={group.name}
              draw={name}
              group={group}
              onChange={(players) =>
                change({ ...draw, groups: groups.with(index, { ...group, players }) })
              }
            />
          ))}
        </div>
      </div>
    </details>
  );
}
