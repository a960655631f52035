import { useState, type ReactNode } from 'react';
import { api, failureOf } from '../../stores/api.ts';
import { SmallForm } from '../SmallForm.tsx';
import { useAction } from '../use-action.ts';

const TIME_LIMIT_MS = 15_000;

/** One of the owner's statements has an id; a computed fact has only its words. */
interface Claim {
  words: string;
  statementId: number | null;
}

function claimsOnPage(): Claim[] {
  const claims = [...document.querySelectorAll<HTMLElement>('[data-claim]')];
  // A claim may stand on both sides of the switch.
  return claims
    .filter(({ offsetParent }) => offsetParent)
    .map((claim) => ({
      words: claim.textContent.trim(),
      statementId: Number(claim.dataset.claim) || null,
    }));
}

async function send(text: string, claim: Claim | undefined): Promise<void> {
  const matchId = Number(document.querySelector<HTMLElement>('[data-preview]')?.dataset.preview);
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), TIME_LIMIT_MS);
  const about = claim?.statementId ? { statement_id: claim.statementId } : { fact: claim?.words };
  try {
    await api('addCorrection', {
      input: { match_id: matchId, text, ...about },
      signal: waiting.signal,
    });
  } catch (error) {
    const isSlow = waiting.signal.aborted;
    if (!isSlow && failureOf(error).code !== 'unavailable') throw error;
    const cause = isSlow ? 'That took too long, and may not have reached us' : 'That was not sent';
    const cure = 'Check your connection and press Send again: your words are still here.';
    throw new Error(`${cause}. ${cure}`, { cause: error });
  } finally {
    clearTimeout(timer);
  }
}

/** The text lives here and not in the form, so it survives a failure, and the form being closed. */
export function useCorrection(): { prepare: () => void; form: ReactNode } {
  const [text, setText] = useState('');
  const [isSent, setIsSent] = useState(false);
  const [claims, setClaims] = useState<Claim[]>([]);

  const { run, isBusy, failure } = useAction(async (fields: FormData) => {
    setIsSent(false);
    if (!text.trim()) throw new Error('Say what is wrong first.');
    await send(text, claims[Number(fields.get('claim') ?? -1)]);
    // Anything typed while it was on its way is still to be sent.
    setText((latest) => (latest === text ? '' : latest));
    setIsSent(true);
  });

  const form = (
    <SmallForm onSubmit={run} failure={failure}>
      <label>
        What should be corrected?
        <textarea
          rows={4}
          required
          autoFocus
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
      </label>
      {claims.length > 0 && (
        <label>
          It is about
          <select name="claim">
            <option value={-1}>The preview as a whole</option>
            {claims.map(({ words }, place) => (
              <option key={place} value={place}>
                {words}
              </option>
            ))}
          </select>
        </label>
      )}
      <button className="action main">{isBusy ? 'Sending…' : 'Send'}</button>
      <p role="status">
        {isSent && !text ? 'Sent. Thank you.' : 'Only the site’s owner will see it.'}
      </p>
    </SmallForm>
  );
  return { prepare: () => setClaims(claimsOnPage()), form };
}
