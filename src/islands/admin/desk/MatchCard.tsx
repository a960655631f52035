import type { ReactNode } from 'react';
import { LIMITS } from '../../../api/limits.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import { awaitsPreview, dateParts, isAboutOutsider } from '../../../api/rules/record-rules.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { href } from '../../../site/paths.ts';
import { excerptOf } from '../../../views/markdown.ts';
import { useAnswer } from '../../use-loaded.ts';
import { LateWarning } from '../notes/LateWarning.tsx';
import { ModelsView } from '../notes/ModelsView.tsx';
import { amendNote } from '../notes/notes.ts';
import { tappedText, voidTapWords } from '../notes/taps.ts';
import { adminLink } from '../route.ts';
import { dotted, nameIn, stageOf, titleOf } from '../ui/billing.ts';
import { momentOf } from '../ui/moment.ts';
import { PickButtons } from './PickButtons.tsx';
import { TrueRecord } from './TrueRecord.tsx';
import { bestFacts, gamesFor, type DeskMatch } from './day.ts';

function Facts({ match }: { match: MatchRecord }): ReactNode {
  const { value, failure, reload } = useAnswer('getMatchStatements', {
    params: { matchId: match.id },
  });
  if (failure) {
    return (
      <p className="text-sm text-muted">
        The facts did not load.{' '}
        <button type="button" className="link" onClick={reload}>
          Try again
        </button>
      </p>
    );
  }
  const facts = bestFacts(value ?? []);
  const hasStray = value?.some(({ subject }) => isAboutOutsider(match, subject));
  return (
    <>
      {facts.length > 0 && (
        <ul aria-label="Facts" className="list-disc space-y-1 pl-5 text-sm marker:text-primary">
          {facts.map(({ subject, text }) => (
            <li key={subject}>{text}</li>
          ))}
        </ul>
      )}
      {hasStray && (
        <p className="text-sm text-muted">
          Statements about a player who is not in this match are left off its page. The editor has
          them.
        </p>
      )}
    </>
  );
}

function billingOf(match: MatchRecord): string {
  const { schedule, draw, rndName, court } = match;
  const { time } = dateParts(match);
  return dotted(schedule === 'postponed' ? 'Postponed' : time, stageOf(draw, rndName), court);
}

function Standing({ entry: { match, pick } }: { entry: DeskMatch }): ReactNode {
  if (awaitsPreview(match))
    return <span className="shrink-0 text-muted">{pick ? 'Draft pick' : 'No pick yet'}</span>;
  if (!match.draft) return <span className="font-semibold text-success">Published</span>;
  return <span className="shrink-0 text-muted">{match.from_draw ? 'Draft preview' : 'Draft'}</span>;
}

function Publication({ entry: { match, state } }: { entry: DeskMatch }): ReactNode {
  if (match.publish_at) {
    return <p>Goes out by itself on {momentOf(match.publish_at)}, your time.</p>;
  }
  return (
    <label className={`flex min-h-11 items-center gap-2 ${match.draft ? '' : 'w-full'}`}>
      <input
        type="checkbox"
        checked={state === 'kept back'}
        onChange={(event) => amendNote(match.id, { is_held: event.target.checked })}
      />
      Keep as a draft
    </label>
  );
}

interface Props {
  entry: DeskMatch;
  tournament: TournamentRecord;
}

export function MatchCard({ entry, tournament }: Props): ReactNode {
  const { match, note, pick, isFlagged } = entry;
  const voidTap = voidTapWords(match, note.tap);
  const hasUnsentPick = tappedText(match, note.tap) !== null || (match.draft && pick !== null);
  const lineLabel = match.summary ? 'Add a line to the write-up' : 'Add a line';
  return (
    <article
      aria-label={titleOf(match)}
      className={`card flex min-w-0 flex-col gap-2 pb-1 ${isFlagged ? 'border-danger' : ''}`}
    >
      <div className="flex items-baseline justify-between gap-2 text-sm">
        <h3 className="font-semibold wrap-anywhere tabular-nums">{billingOf(match)}</h3>
        <Standing entry={entry} />
      </div>
      {isFlagged && <p className="text-sm text-danger">Check the players: see the note above.</p>}
      {match.result ? (
        <p>
          {titleOf(match)}: won by <b>{nameIn(match, match.result.winner)}</b>.
        </p>
      ) : (
        <PickButtons entry={entry} games={gamesFor(tournament, match)} />
      )}
      {pick?.from_model && (
        <p className="text-sm font-semibold">
          Taken from the model. Change it to make it your own.
        </p>
      )}
      <ModelsView match={match} />
      {hasUnsentPick && <LateWarning match={match} tournament={tournament} />}
      {voidTap && <p className="text-sm text-muted">{voidTap}</p>}
      {match.predictionString && !match.pick && (
        <p className="text-sm text-muted">“{match.predictionString}” names no winner.</p>
      )}
      <Facts match={match} />
      {!match.result && <TrueRecord match={match} />}
      {match.summary && (
        <p className="line-clamp-3 border-l-2 border-line pl-2 text-sm wrap-anywhere text-muted">
          {excerptOf(match.summary)}
        </p>
      )}
      <textarea
        aria-label={lineLabel}
        placeholder={lineLabel}
        rows={1}
        className="control mt-auto field-sizing-content resize-none placeholder:text-muted"
        maxLength={LIMITS.writeUpCharacters}
        value={note.line}
        onChange={(event) => amendNote(match.id, { line: event.target.value })}
      />
      <div className="-mt-1 flex flex-wrap items-center justify-between gap-x-3 text-sm">
        <Publication entry={entry} />
        {!match.draft && (
          <a className="link flex min-h-11 shrink-0 items-center" href={href(match.url)}>
            View the page
          </a>
        )}
        <a
          className="link flex min-h-11 shrink-0 items-center"
          href={adminLink('update', { id: match.id })}
        >
          Open in the editor
        </a>
      </div>
    </article>
  );
}
