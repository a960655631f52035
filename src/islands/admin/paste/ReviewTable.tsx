import { useStore } from '@nanostores/react';
import { Fragment, useState, type ReactNode } from 'react';
import type { PastedMatch, PastedPlayer } from '../../../api/records/paste.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { shortDay } from '../../../views/dates.ts';
import { OldAndNew } from '../review/Changes.tsx';
import { dotted, stageOf } from '../ui/billing.ts';
import { Correction } from './Correction.tsx';
import { $paste } from './paste.ts';

const ACTIONS: Record<PastedMatch['action'], string> = {
  add: 'Add',
  update: 'Update',
  unchanged: 'No change',
  in_doubt: 'In doubt',
};

function Player({ player: { name, seed, state } }: { player: PastedPlayer }): ReactNode {
  return (
    <>
      {seed && `[${seed}] `}
      {name}
      {state !== 'known' && (
        <span className="text-sm font-normal text-accent">
          {state === 'new' ? ' (new)' : ' (who?)'}
        </span>
      )}
    </>
  );
}

function Reading({
  match: { players, result, time, court, schedule },
}: {
  match: PastedMatch;
}): ReactNode {
  const [first, second] = result?.winner === 1 ? [players[1], players[0]] : players;
  return (
    <>
      <span className={result ? 'font-bold' : undefined}>
        <Player player={first} />
      </span>{' '}
      {result ? 'beat' : 'v'} <Player player={second} />{' '}
      <span className="block text-sm text-muted tabular-nums">
        {result
          ? dotted(
              result.score,
              result.status !== 'played' && result.status,
              result.minutes !== null && `${result.minutes} min`,
            )
          : dotted(time ?? 'No time', court, schedule !== 'scheduled' && schedule)}
      </span>
    </>
  );
}

function headingOf({ kind, draw, round, date }: PastedMatch): string {
  return dotted(
    kind === 'result' ? 'Results' : 'Fixtures',
    stageOf(draw, round),
    date && shortDay(date),
  );
}

/** One body in the text's order, so that a line being corrected keeps its place and its keyboard. */
export function ReviewTable({
  matches,
  tournament,
}: {
  matches: PastedMatch[];
  tournament: TournamentRecord;
}): ReactNode {
  const { corrections } = useStore($paste);
  const [openKey, setOpenKey] = useState<string>();
  if (matches.length === 0) return null;
  return (
    <table className="w-full text-left">
      <caption className="headline text-left text-xl">What was understood</caption>
      <thead className="text-sm text-muted">
        <tr>
          <th scope="col" className="w-10 py-1 font-normal">
            Line
          </th>
          <th scope="col" className="font-normal">
            Match
          </th>
          <th scope="col" className="text-right font-normal">
            Action
          </th>
        </tr>
      </thead>
      <tbody>
        {matches.map((match, index) => {
          const above = matches[index - 1];
          const isOpen = match.key === openKey;
          return (
            <Fragment key={match.key}>
              {(!above || headingOf(above) !== headingOf(match)) && (
                <tr className="border-b-2 border-primary">
                  <th scope="colgroup" colSpan={3} className="pt-3 pb-1 text-sm">
                    {headingOf(match)}
                  </th>
                </tr>
              )}
              <tr className={`align-baseline ${isOpen ? '' : 'border-b border-line'}`}>
                <td className="py-2 text-sm text-muted tabular-nums">{match.line}</td>
                <td className="py-2 wrap-anywhere">
                  <Reading match={match} />
                  {match.action === 'update' &&
                    match.differences
                      .filter(({ old }) => old)
                      .map((each) => <OldAndNew key={each.label} difference={each} />)}
                </td>
                <td className="pl-2 text-right text-sm whitespace-nowrap">
                  <button
                    type="button"
                    className="min-h-11 min-w-11 cursor-pointer py-2 text-right"
                    aria-expanded={isOpen}
                    onClick={() => setOpenKey(isOpen ? undefined : match.key)}
                  >
                    <span
                      className={`block ${match.action === 'in_doubt' ? 'font-semibold text-danger' : ''}`}
                    >
                      {ACTIONS[match.action]}
                    </span>{' '}
                    <span className="text-accent underline">
                      {corrections?.[match.key] ? 'Corrected' : 'Correct'}
                    </span>
                    <span className="sr-only"> line {match.line}</span>
                  </button>
                </td>
              </tr>
              {isOpen && (
                <tr className="border-b border-line">
                  <td colSpan={3} className="pb-3">
                    <Correction
                      match={match}
                      tournament={tournament}
                      onDone={() => setOpenKey(undefined)}
                    />
                  </td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}
