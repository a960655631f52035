import { useRef, useState, type ReactNode } from 'react';
import type { PlayerRecord } from '../../../../api/records/player.ts';
import type { WikiPerson } from '../../../../api/records/wiki-person.ts';
import { ownerCall } from '../../../../stores/owner-call.ts';
import { useAction } from '../../../use-action.ts';
import { Text } from '../../ui/Field.tsx';
import { Problem } from '../../ui/Problem.tsx';
import { birthdayInWords } from './offers.ts';
import { PersonOffers } from './PersonOffers.tsx';

function Who({ person }: { person: WikiPerson }): ReactNode {
  const { title, description, born, birth_year, country } = person;
  const birth = born ? birthdayInWords(born) : birth_year;
  return (
    <div className="min-w-0 flex-1 break-words">
      <p className="font-semibold">{title}</p>
      {description && <p className="text-sm">{description}</p>}
      <p className="text-sm text-muted">
        {[birth && `Born ${birth}`, country].filter(Boolean).join(' · ')}
      </p>
    </div>
  );
}

/** Names are shared, so even a lone match waits for the owner to confirm it. */
export function FillFromWikipedia({ player }: { player: PlayerRecord }): ReactNode {
  const [search, setSearch] = useState(player.name);
  const [people, setPeople] = useState<WikiPerson[] | null>(null);
  const [chosen, setChosen] = useState<WikiPerson | null>(null);
  const [outcome, setOutcome] = useState('');
  const status = useRef<HTMLParagraphElement>(null);

  function show(found: WikiPerson[] | null, person: WikiPerson | null, words = ''): void {
    setPeople(found);
    setChosen(person);
    setOutcome(words);
    // The button that had the focus is about to go.
    status.current?.focus();
  }

  const find = useAction(async () => {
    show(null, null);
    const found = await ownerCall('findWikiPeople', { params: { search } });
    const nobody = 'Nobody was found. Try another spelling, or paste the article’s address.';
    show(found, null, found.length > 0 ? `Who is your ${player.name}?` : nobody);
  });

  return (
    <details className="card mt-5 py-1">
      <summary className="cursor-pointer py-3 font-semibold">Fill from Wikipedia</summary>
      <form
        className="flex items-end gap-2"
        onSubmit={(event) => {
          event.preventDefault();
          void find.run();
        }}
      >
        <Text
          label="Search Wikipedia for"
          placeholder="A name, or an article’s address"
          required
          pattern=".*\S.*"
          value={search}
          onChange={setSearch}
          className="flex-1"
        />
        <button className="button">Search</button>
      </form>
      <Problem failure={find.failure} />
      <p ref={status} tabIndex={-1} aria-live="polite" className="my-3 text-sm outline-none">
        {find.isBusy ? 'Searching…' : outcome}
      </p>
      {chosen ? (
        <>
          <div className="flex items-start gap-3">
            <Who person={chosen} />
            <button type="button" className="button" onClick={() => show(people, null)}>
              Someone else
            </button>
          </div>
          <PersonOffers
            player={player}
            person={chosen}
            onSaved={(words) => show(null, null, words)}
          />
        </>
      ) : (
        people?.[0] && (
          <ul className="rows mb-3" aria-label="People found">
            {people.map((person) => (
              <li key={person.title} className="flex items-center gap-3 py-2">
                <Who person={person} />
                <button
                  type="button"
                  className="button"
                  aria-label={`Choose ${person.title}`}
                  onClick={() => show(people, person)}
                >
                  Choose
                </button>
              </li>
            ))}
          </ul>
        )
      )}
    </details>
  );
}
