import { useState, type ReactNode } from 'react';
import type { RecordChange } from '../../../api/records/import.ts';
import { Choice } from '../ui/Field.tsx';
import { PlayerPicker, usePlayerNames } from '../ui/PlayerPicker.tsx';
import { checkAgain, type ImportChoices } from './import.ts';

interface Props {
  newPlayers: RecordChange[];
  choices: ImportChoices;
}

/** Matches a dry run's new names to known players. */
export function MatchNames({ newPlayers, choices }: Props): ReactNode {
  const [written, setWritten] = useState('');
  const nameOf = usePlayerNames();
  const matched = Object.entries(JSON.parse(choices.players ?? '{}') as Record<string, string>);
  const names = [...new Set(newPlayers.flatMap(({ name }) => name ?? []))];
  if (names.length + matched.length === 0) return null;

  function check(pairs: typeof matched): void {
    setWritten('');
    void checkAgain({ players: JSON.stringify(Object.fromEntries(pairs)) });
  }

  return (
    <details>
      <summary className="cursor-pointer py-3 text-sm font-semibold">
        Is a new player someone you already have?
      </summary>
      <ul className="rows">
        {matched.map(([name, idName]) => (
          <li key={name} className="flex items-center justify-between gap-3 py-2">
            “{name}” is kept as another name for {nameOf(idName)}.
            <button
              type="button"
              className="button"
              onClick={() => check(matched.filter(([other]) => other !== name))}
            >
              Unmatch<span className="sr-only"> {name}</span>
            </button>
          </li>
        ))}
      </ul>
      {names.length > 0 && (
        <div className="grid gap-3 sm:grid-cols-2">
          <Choice
            label="Name in the file"
            value={written}
            onChange={setWritten}
            options={[['', 'Choose a name'], ...names.map((name) => [name, name] as const)]}
          />
          {names.includes(written) && (
            <PlayerPicker
              label="Known player"
              value={null}
              onChange={(idName) => idName && check([...matched, [written, idName]])}
            />
          )}
        </div>
      )}
    </details>
  );
}
