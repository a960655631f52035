import { useState, type ReactNode } from 'react';
import { dateParts } from '../../../api/rules/record-rules.ts';
import type { StatementRecord } from '../../../api/records/statement.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { Choice, Text } from '../ui/Field.tsx';
import { citedId } from './checks.ts';

interface Props {
  ids: number[];
  /** Computed statements, whose matches can be cited at a stroke. */
  facts: StatementRecord[];
  onChange: (ids: number[]) => void;
}

function Cited({ id }: { id: number }): ReactNode {
  const match = useAnswer('getMatch', { params: { id } }).value;
  if (!match) return `Match ${id}`;
  return `${match.name_one} v ${match.name_two}, ${match.rndName}, ${dateParts(match).filedDay.slice(0, 4)}`;
}

export function Evidence({ ids, facts, onChange }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const [address, setAddress] = useState('');
  const sources = facts.filter(({ evidence }) => evidence.length > 0);
  const cite = (more: number[]): void => onChange([...new Set([...ids, ...more])]);
  const citing = useAction(async () => {
    const id = citedId(address);
    if (!id) throw new Error('Paste the address of a preview, or type its number.');
    cite([id]);
    setAddress('');
  });

  return (
    <details className="w-full" onToggle={(e) => setIsOpen(e.currentTarget.open)}>
      <summary className="cursor-pointer py-3 text-sm font-semibold">
        Matches cited ({ids.length})
      </summary>
      {isOpen && (
        <div className="grid grid-cols-1 gap-2">
          {ids.map((id) => (
            <p key={id} className="flex items-center justify-between gap-3">
              <Cited id={id} />
              <button
                className="button"
                aria-label={`Remove match ${id}`}
                onClick={() => onChange(ids.filter((other) => other !== id))}
              >
                Remove
              </button>
            </p>
          ))}
          {sources.length > 0 && (
            <Choice
              label="Cite the matches behind a fact"
              value=""
              onChange={(index) => cite(sources[Number(index)]?.evidence ?? [])}
              options={[
                ['', 'Choose a fact'],
                ...sources.map(({ text }, index): [string, string] => [`${index}`, text]),
              ]}
            />
          )}
          <form className="flex items-start gap-2" action={() => citing.run()}>
            <Text
              label="Preview address or number"
              className="grow"
              value={address}
              onChange={setAddress}
              error={citing.failure?.message}
            />
            <button className="button mt-6">Cite</button>
          </form>
        </div>
      )}
    </details>
  );
}
