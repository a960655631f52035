import { useState, type ReactNode } from 'react';
import type { StoredRanking } from '../../../api/records/ranking.ts';
import { DRAW_NAMES } from '../../../squash/model.ts';
import { listTitle } from '../../../squash/tour/rankings/index.ts';
import { capitalised, DRAW_TITLES } from '../../../squash/text/wording.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { figure } from '../data/wording.ts';
import { adminLink } from '../route.ts';
import { DeleteRecord } from '../ui/DeleteRecord.tsx';
import { Text, type Options } from '../ui/Field.tsx';
import { SaveForm, useForm } from '../ui/Form.tsx';
import { PlayerPicker, usePlayerNames } from '../ui/PlayerPicker.tsx';
import { Rows } from '../ui/Rows.tsx';
import { Screen } from '../ui/Screen.tsx';
import { searchOver } from '../ui/search.ts';
import { entriesOf, listLink, rowsOf, type Corrections, type TypedRow } from './corrections.ts';

export const DRAW_OPTIONS: Options = DRAW_NAMES.map((draw) => [draw, DRAW_TITLES[draw]]);

interface RowProps {
  row: TypedRow;
  list: StoredRanking;
  onChange: (row: TypedRow | null) => void;
}

function RowFields({ row, list, onChange }: RowProps): ReactNode {
  return (
    <div className="grid grid-cols-[1fr_1fr_auto] items-end gap-3 py-3">
      <div className="col-span-3">
        <PlayerPicker
          label="Player"
          draw={list.draw}
          canAdd
          value={row.id_name}
          onChange={(id_name) => onChange({ ...row, id_name })}
        />
      </div>
      <Text
        label="Rank"
        inputMode="numeric"
        value={row.rank}
        onChange={(rank) => onChange({ ...row, rank })}
      />
      <Text
        label="Points"
        inputMode="decimal"
        value={row.points}
        onChange={(points) => onChange({ ...row, points })}
      />
      <button type="button" className="button" onClick={() => onChange(null)}>
        Take out
      </button>
    </div>
  );
}

export function ListForm({ list }: { list: StoredRanking }): ReactNode {
  const { draw, date, version } = list;
  const nameOf = usePlayerNames();
  const [sought, setSought] = useState('');
  const [opened, setOpened] = useState('');
  const form = useForm(
    `ranking:${draw}:${date}`,
    { date, rows: {} as Corrections },
    async (_, values) => {
      const entries = entriesOf(rowsOf(list, values.rows), nameOf);
      const input = { draw, date: values.date, entries, version, replaces: { draw, date } };
      const saved = await ownerCall('saveRanking', { input });
      setOpened('');
      return saved.date === date ? undefined : listLink(saved);
    },
  );
  const corrections = form.values.rows;
  const correct = (key: string, row: TypedRow | null): void =>
    form.edit({ rows: { ...corrections, [key]: row } });
  const all = rowsOf(list, corrections);
  const isOpen = ([key]: [string, TypedRow]): boolean => key === opened || key in corrections;
  const found = new Set(
    searchOver(all, ([, row]) => [row.rank, nameOf(row.id_name ?? '')])(sought),
  );

  return (
    <Screen
      title={capitalised(listTitle(list))}
      aside={
        <a className="link" href={adminLink('rankings', {})}>
          All lists
        </a>
      }
    >
      <SaveForm form={form} action="Save the list">
        <Text label="Date" type="date" required {...form.bind('date')} />
        <Text label="Find a player" type="search" value={sought} onChange={setSought} />
        <div className="col-span-2">
          <button
            type="button"
            className="button mb-2"
            onClick={() => correct(`+${Date.now()}`, { id_name: null, rank: '', points: '' })}
          >
            Add a row
          </button>
          <Rows
            items={all.filter((it) => found.has(it) || isOpen(it))}
            whenEmpty="Nobody in this list has that name."
          >
            {([key, row]) => (
              <li key={key}>
                {isOpen([key, row]) ? (
                  <RowFields row={row} list={list} onChange={(changed) => correct(key, changed)} />
                ) : (
                  <button
                    type="button"
                    className="flex min-h-11 w-full cursor-pointer items-center gap-3 text-left hover:text-accent"
                    onClick={() => setOpened(key)}
                  >
                    <span className="w-8 shrink-0 text-right font-bold tabular-nums">
                      {row.rank}
                    </span>{' '}
                    <span className="grow">{nameOf(key)}</span>{' '}
                    <span className="shrink-0 tabular-nums">
                      {row.points && figure(Number(row.points))}
                    </span>{' '}
                    <span className="link shrink-0 text-sm">Edit</span>
                  </button>
                )}
              </li>
            )}
          </Rows>
        </div>
      </SaveForm>
      <DeleteRecord
        noun="list"
        name={`the ${listTitle(list)}`}
        about="Its players stay, and pages go by the list before it."
        send={() => ownerCall('deleteRanking', { params: { draw, date, version } })}
        listLink={adminLink('rankings', {})}
      />
    </Screen>
  );
}
