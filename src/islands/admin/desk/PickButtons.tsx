import type { ReactNode } from 'react';
import { amendNote } from '../notes/notes.ts';
import { tapFor, type TappedPick } from '../notes/taps.ts';
import type { DeskMatch } from './day.ts';

interface PickProps {
  entry: DeskMatch;
  games: string[];
}

/** A second tap takes a choice back. */
export function PickButtons({ entry: { match, pick }, games }: PickProps): ReactNode {
  const notePick = (next: TappedPick): void => amendNote(match.id, { tap: tapFor(match, next) });
  return (
    <>
      <div role="group" aria-label="Pick" className="grid grid-cols-2 gap-2">
        {(['one', 'two'] as const).map((side) => {
          const winner = match[`id_name_${side}`];
          const seed = match[`seed_${side}`];
          const isPicked = pick?.winner === winner;
          return (
            <button
              key={side}
              type="button"
              aria-pressed={isPicked}
              className="button min-h-14 flex-col gap-0 px-2 py-1 leading-tight wrap-anywhere"
              onClick={() => notePick(isPicked ? null : { winner, games: null })}
            >
              {match[`name_${side}`]}{' '}
              <span className="text-xs font-normal">
                {[seed && `[${seed}]`, match[`country_${side}`]].filter(Boolean).join(' ')}
              </span>
            </button>
          );
        })}
      </div>
      {pick && (
        <div role="group" aria-label="Games" className="flex gap-2">
          {games.map((score) => (
            <button
              key={score}
              type="button"
              aria-pressed={pick.games === score}
              className="button flex-1 px-0 tabular-nums"
              onClick={() =>
                notePick({ winner: pick.winner, games: pick.games === score ? null : score })
              }
            >
              {score}
            </button>
          ))}
        </div>
      )}
    </>
  );
}
