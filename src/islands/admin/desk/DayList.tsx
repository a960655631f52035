import { useStore } from '@nanostores/react';
import { useMemo, useState, type ReactNode } from 'react';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { shortDay } from '../../../views/dates.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer } from '../../use-loaded.ts';
import { $noteOf, $savedNotes } from '../notes/notes.ts';
import { adminLink } from '../route.ts';
import { Problem } from '../ui/Problem.tsx';
import { Finished } from './Finished.tsx';
import { Flags } from './Flags.tsx';
import { MatchCard } from './MatchCard.tsx';
import { ModelsPicks } from './ModelsPicks.tsx';
import { PublishBar } from './PublishBar.tsx';
import { changesIn } from './changes.ts';
import { byDay, entriesOf } from './day.ts';
import { flagsIn } from './flags.ts';
import { publishDay } from './publish-day.ts';
import { SharePicks } from './share/SharePicks.tsx';

export function DayList({ tournament }: { tournament: TournamentRecord }): ReactNode {
  const loaded = useAnswer('getMatches', { params: { tournamentId: tournament.tourn_id } });
  const flags = useMemo(() => flagsIn(tournament, loaded.value ?? []), [tournament, loaded.value]);
  const conflicts = useAnswer('getDrawConflicts').value ?? [];
  const isAskedAbout = (id: number): boolean => conflicts.some(({ match }) => match.id === id);
  const notes = useStore($savedNotes);
  const entries = entriesOf(loaded.value ?? [], useStore($noteOf), flags);
  const [savedCount, setSavedCount] = useState(0);
  const publish = useAction(async () => {
    const saved = await publishDay(() =>
      changesIn(entriesOf(loaded.value ?? [], $noteOf.get(), flags)),
    );
    setSavedCount(saved.length);
  });

  // A reload that fails leaves the cards in place, so that tapping can go on offline.
  const missing = [loaded, notes].find(({ value }) => !value);
  if (missing?.failure)
    return (
      <Problem
        failure={missing.failure}
        onRetry={() => [loaded, notes].forEach(({ reload }) => reload())}
      />
    );
  if (missing) return <p className="mt-5 text-muted">Loading the matches…</p>;

  return (
    <>
      <Flags flags={flags.filter(({ match }) => !isAskedAbout(match.id))} />
      {entries.length === 0 && (
        <p className="notice mt-5">
          No match is waiting for a preview.{' '}
          <a className="link" href={adminLink('paste')}>
            Paste the order of play
          </a>
          , or{' '}
          <a className="link" href={adminLink('insert', { id: 0 })}>
            add one match
          </a>
          .
        </p>
      )}
      <Finished matches={loaded.value ?? []} />
      <fieldset disabled={publish.isBusy} className="min-w-0">
        {byDay(entries).map(([date, ofDay]) => (
          <section key={date} className="mt-5">
            <div className="mb-2 flex items-baseline justify-between gap-2">
              <h2 className="headline text-xl">{date ? shortDay(date) : 'Day to be set'}</h2>
              <p className="text-sm text-muted">Tap a player to pick</p>
            </div>
            {date && (
              <SharePicks
                day={date}
                tournamentName={tournament.name}
                matches={loaded.value ?? []}
              />
            )}
            <div className="grid gap-3 md:grid-cols-2">
              {ofDay.map((entry) => (
                <MatchCard key={entry.match.id} entry={entry} tournament={tournament} />
              ))}
            </div>
            <ModelsPicks entries={ofDay} tournament={tournament} />
          </section>
        ))}
      </fieldset>
      {entries.length > 0 && <PublishBar {...{ entries, publish, savedCount }} />}
    </>
  );
}
