import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { ApiError } from '../../../api/errors.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { CorrectionRecord } from '../../../api/records/message.ts';
import { ownerCall } from '../../../stores/owner-call.ts';
import { $tournamentRecords } from '../../../stores/records.ts';
import { useAction } from '../../use-action.ts';
import { useAnswer, useLoaded } from '../../use-loaded.ts';
import { adminLink } from '../route.ts';
import { Problem } from '../ui/Problem.tsx';
import { Rows, useStayingRows } from '../ui/Rows.tsx';
import { focusOnArrival, Screen } from '../ui/Screen.tsx';
import { dotted, editionOf, titleOf } from '../ui/billing.ts';
import { momentOf } from '../ui/moment.ts';

/** What a correction is about. Either may have been deleted since, and is then null. */
interface CorrectedText {
  match: MatchRecord | null;
  statement: string | null;
}

async function correctedTextOf({
  match_id,
  statement_id,
}: CorrectionRecord): Promise<CorrectedText> {
  try {
    const [match, statements] = await Promise.all([
      ownerCall('getMatch', { params: { id: match_id } }),
      statement_id ? ownerCall('getMatchStatements', { params: { matchId: match_id } }) : [],
    ]);
    const found = statements.find((each) => each.origin === 'written' && each.id === statement_id);
    return { match, statement: found?.text ?? null };
  } catch (error) {
    if (!(error instanceof ApiError && error.code === 'not_found')) throw error;
    return { match: null, statement: null };
  }
}

function Correction({ correction }: { correction: CorrectionRecord }): ReactNode {
  const { id, match_id, statement_id, fact, text, created_at } = correction;
  const [isDismissed, setIsDismissed] = useState(false);
  const corrected = useLoaded(`correction ${id}`, () => correctedTextOf(correction));
  const dismiss = useAction(async () => {
    await ownerCall('removeCorrection', { params: { id } });
    setIsDismissed(true);
  });
  const { match, statement } = corrected.value ?? {};
  const trash = useLoaded(`trash, if ${match === null}`, async () =>
    match === null ? ownerCall('getTrash') : [],
  );
  const subject = match ?? trash.value?.find((each) => each.id === match_id);
  const tournament = useStore($tournamentRecords).find(
    ({ tourn_id }) => tourn_id === subject?.tourn_id,
  );

  if (isDismissed) {
    return (
      <li ref={focusOnArrival} tabIndex={-1} className="py-4 text-muted outline-none">
        Dismissed.
      </li>
    );
  }
  return (
    <li className="grid grid-cols-1 gap-2 py-4">
      <div>
        <h2 className="font-semibold">{subject ? titleOf(subject) : 'A match'}</h2>
        <p className="text-sm text-muted">
          {dotted(
            tournament ? editionOf(tournament) : null,
            match === null ? 'In the trash' : (match?.rndName ?? null),
            `Sent ${momentOf(created_at)}`,
          )}
        </p>
      </div>
      {match && statement_id && (
        <p className="text-sm text-muted">
          {statement ? `On the statement “${statement}”` : 'On a statement that is now removed.'}
        </p>
      )}
      {fact && <p className="text-sm text-muted">On the computed fact “{fact}”</p>}
      <blockquote className="notice whitespace-pre-wrap">{text}</blockquote>
      <Problem failure={corrected.failure} onRetry={corrected.reload} />
      <Problem failure={dismiss.failure} />
      <div className="flex gap-2">
        <a
          className="button"
          href={match === null ? adminLink('trash') : adminLink('update', { id: match_id })}
        >
          {match === null ? 'Open the trash' : 'Edit match'}
        </a>
        <button className="button" onClick={() => dismiss.run()}>
          Dismiss
        </button>
      </div>
    </li>
  );
}

export default function Inbox(): ReactNode {
  const { value, failure, reload } = useAnswer('getCorrections');
  const rows = useStayingRows(value);
  return (
    <Screen title="Inbox">
      <Problem failure={failure} onRetry={reload} />
      {rows && (
        <Rows items={rows} whenEmpty="No corrections. Those that readers send arrive here.">
          {(correction) => <Correction key={correction.id} correction={correction} />}
        </Rows>
      )}
    </Screen>
  );
}
