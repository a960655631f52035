import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import type { PasteCorrection, PastedMatch, PlayerCorrection } from '../../../api/records/paste.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { Choice, Text, type Options } from '../ui/Field.tsx';
import { PlayerPicker } from '../ui/PlayerPicker.tsx';
import { DRAW_OPTIONS } from '../ui/billing.ts';
import { $paste, correctMatch } from './paste.ts';
import { roundOptions } from './rounds.ts';

const ENDINGS: Options<NonNullable<PasteCorrection['status']>> = [
  ['played', 'Played'],
  ['retired', 'Retired'],
  ['walkover', 'Walkover'],
  ['disqualified', 'Disqualified'],
];
const SCHEDULES: Options<PastedMatch['schedule']> = [
  ['scheduled', 'Scheduled'],
  ['postponed', 'Postponed'],
  ['cancelled', 'Cancelled'],
];
const UNKNOWN = ['', 'Not known'] as const;

interface Cells {
  match: PastedMatch;
  fix: PasteCorrection;
}

function PlayerCells({ match, fix, side }: Cells & { side: 0 | 1 }): ReactNode {
  const place = side === 0 ? 'player_one' : 'player_two';
  const [player, own] = [match.players[side], fix[place] ?? {}];
  const change = (cells: PlayerCorrection): void =>
    correctMatch(match.key, { [place]: { ...own, ...cells } });
  const ordinal = side === 0 ? 'First' : 'Second';
  const isUnknown = player.state !== 'known' || own.id_name !== undefined;
  return (
    <div className="col-span-2 grid grid-cols-[1fr_6rem] content-start gap-3">
      <Text
        label={`${ordinal} player`}
        autoCapitalize="words"
        spellCheck={false}
        value={own.name ?? player.name}
        onChange={(name) => change({ name, id_name: undefined })}
      />
      <Text
        label={`${ordinal} seed`}
        value={own.seed ?? player.seed ?? ''}
        onChange={(seed) => change({ seed })}
      />
      {isUnknown && (
        <div className="col-span-2">
          <PlayerPicker
            label={`Match “${player.written}” to a known player`}
            draw={fix.draw ?? match.draw ?? undefined}
            value={own.id_name ?? null}
            onChange={(idName) => change({ id_name: idName ?? undefined, name: undefined })}
          />
          {own.id_name && (
            <p className="mt-1 text-sm text-muted">
              A new spelling is remembered when you confirm.
            </p>
          )}
        </div>
      )}
    </div>
  );
}

function ResultCells({ match: { key, players, result, schedule }, fix }: Cells): ReactNode {
  const winner = fix.winner === undefined ? (result?.winner ?? null) : fix.winner;
  return (
    <>
      <Choice
        label="Winner"
        value={String(winner ?? '')}
        onChange={(side) =>
          correctMatch(key, { winner: side === '' ? null : side === '0' ? 0 : 1 })
        }
        options={[
          ['', 'No result'],
          ...players.map(({ name }, side) => [String(side), name] as const),
        ]}
      />
      {winner === null ? (
        <Choice
          label="Status"
          value={fix.schedule ?? schedule}
          onChange={(chosen) => correctMatch(key, { schedule: chosen })}
          options={SCHEDULES}
        />
      ) : (
        <>
          <Choice
            label="Status"
            value={fix.status ?? result?.status ?? 'played'}
            onChange={(status) => correctMatch(key, { status })}
            options={ENDINGS}
          />
          <Text
            label="Score"
            hint="The winner’s points first."
            className="col-span-2"
            value={fix.score ?? result?.score ?? ''}
            onChange={(score) => correctMatch(key, { score })}
          />
        </>
      )}
    </>
  );
}

interface Props {
  match: PastedMatch;
  tournament: TournamentRecord;
  onDone: () => void;
}

/** Every cell of one line of the review. Each shows what was typed, or else what was understood. */
export function Correction({ match, tournament, onDone }: Props): ReactNode {
  const corrected = useStore($paste).corrections?.[match.key];
  const fix = corrected ?? {};
  const change = (cells: PasteCorrection | null): void => correctMatch(match.key, cells);
  const [round, draw] = [fix.round ?? match.round, fix.draw ?? match.draw];
  return (
    <div
      role="group"
      aria-label={`Corrections to line ${match.line}`}
      className="card grid grid-cols-2 gap-3 sm:grid-cols-4"
    >
      <p className="col-span-full text-sm text-muted wrap-anywhere">Pasted: {match.text}</p>
      <PlayerCells match={match} fix={fix} side={0} />
      <PlayerCells match={match} fix={fix} side={1} />
      <Text
        label="Day"
        type="date"
        value={fix.date ?? match.date ?? ''}
        onChange={(date) => change({ date })}
      />
      <Text
        label="Time"
        type="time"
        value={fix.time ?? match.time ?? ''}
        onChange={(time) => change({ time })}
      />
      <Choice
        label="Round"
        value={round ?? ''}
        onChange={(chosen) => change({ round: chosen })}
        options={[...(round ? [] : [UNKNOWN]), ...roundOptions(tournament, round)]}
      />
      <Choice
        label="Draw"
        value={draw ?? ''}
        onChange={(chosen) => change({ draw: chosen || undefined })}
        options={[...(draw ? [] : [UNKNOWN]), ...DRAW_OPTIONS]}
      />
      <ResultCells match={match} fix={fix} />
      <Text
        label="Court"
        className="col-span-2"
        value={fix.court ?? match.court ?? ''}
        onChange={(court) => change({ court })}
      />
      <div className="col-span-full flex flex-wrap justify-end gap-2">
        <button
          type="button"
          className="button"
          onClick={() => {
            change({ leave_out: true });
            onDone();
          }}
        >
          Leave out
        </button>
        {corrected && (
          <button type="button" className="button" onClick={() => change(null)}>
            As pasted
          </button>
        )}
        <button type="button" className="button" onClick={onDone}>
          Done
        </button>
      </div>
    </div>
  );
}
