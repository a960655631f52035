import { useMemo, useState, type ReactNode } from 'react';
import { searchOver } from '../../../stores/admin/archive/search.ts';
import { Field } from '../ui/Field.tsx';
import { Screen } from '../ui/Screen.tsx';
import { Rows } from './Rows.tsx';

export interface Entry {
  name: string;
  details: (string | null)[];
  link: string;
}

interface Props {
  title: string;
  noun: string;
  entries: Entry[];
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
      <Field label={`Find a ${noun}`}>
        {(control) => (
          <input
            {...control}
            type="search"
            value={typed}
            onChange={(event) => setTyped(event.target.value)}
          />
        )}
      </Field>
      <p role="status" className="mt-1 text-sm text-muted">
        {found.length} of {entries.length}
      </p>
      <Rows
        key={typed}
        items={found}
        whenEmpty={typed ? `No ${noun} matches that.` : `Each ${noun} you add is listed here.`}
      >
        {({ name, details, link }) => (
          <li key={link}>
            <a href={link} className="block py-2.5 hover:text-accent">
              <span className="block font-semibold">{name}</span>{' '}
              <span className="text-sm text-muted">{details.filter(Boolean).join(' · ')}</span>
            </a>
          </li>
        )}
      </Rows>
    </Screen>
  );
}
