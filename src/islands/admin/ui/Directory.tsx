import { useMemo, useState, type ReactNode } from 'react';
import { Text } from './Field.tsx';
import { Rows } from './Rows.tsx';
import { Screen } from './Screen.tsx';
import { searchOver } from './search.ts';

export interface DirectoryRow {
  name: string;
  details: (string | null)[];
  /** Drawn below the details. */
  note?: ReactNode;
  link: string;
}

interface Props {
  title: string;
  noun: string;
  entries: DirectoryRow[];
  addLink: string;
}

/** A list of records to find one in, by anything that its row shows. */
export function Directory({ title, noun, entries, addLink }: Props): ReactNode {
  const [typed, setTyped] = useState('');
  const search = useMemo(
    () => searchOver(entries, ({ name, details }) => [name, ...details]),
    [entries],
  );
  const found = search(typed);
  const add = (
    <a className="button button-main" href={addLink}>
      Add {noun}
    </a>
  );

  return (
    <Screen title={title} aside={add}>
      <Text label={`Find a ${noun}`} type="search" value={typed} onChange={setTyped} />
      <p role="status" className="mt-1 text-sm text-muted">
        {found.length} of {entries.length}
      </p>
      <Rows
        key={typed}
        items={found}
        whenEmpty={typed ? `No ${noun} matches that.` : `Each ${noun} you add is listed here.`}
      >
        {({ name, details, note, link }) => (
          <li key={link}>
            <a href={link} className="block py-2.5 hover:text-accent">
              <span className="block font-semibold">{name}</span>{' '}
              <span className="text-sm text-muted">{details.filter(Boolean).join(' · ')}</span>
              {note}
            </a>
          </li>
        )}
      </Rows>
    </Screen>
  );
}

export function Missing({ noun, listLink }: { noun: string; listLink: string }): ReactNode {
  return (
    <Screen title={`No such ${noun}`}>
      <a className="button" href={listLink}>
        See all {noun}s
      </a>
    </Screen>
  );
}
