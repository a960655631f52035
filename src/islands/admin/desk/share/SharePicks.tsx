import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import type { MatchRecord } from '../../../../api/records/match.ts';
import { accentShades } from '../../../../site/accent.ts';
import { dayPath } from '../../../../site/page-urls.ts';
import { counted } from '../../../../squash/text/wording.ts';
import { $siteSettings } from '../../../../stores/records.ts';
import { shortDay } from '../../../../views/dates.ts';
import { absoluteUrl } from '../../../../views/feeds/addresses.ts';
import { useAction } from '../../../use-action.ts';
import { Problem } from '../../ui/Problem.tsx';
import { picksAsText, picksOn, type PickSheet } from './day-picks.ts';
import { drawPicks } from './draw-picks.ts';

/** Safari reads the picture only once the owner has agreed to the download. */
const DOWNLOAD_MS = 60_000;

interface Props {
  day: string;
  tournamentName: string;
  matches: MatchRecord[];
}

export function SharePicks({ day, tournamentName, matches }: Props): ReactNode {
  const { name: siteName = '', accent } = useStore($siteSettings) ?? {};
  const [last, setLast] = useState<{ text: string; note: string; isByHand?: boolean }>();
  const picks = picksOn(day, matches);
  const title = `${tournamentName}, ${shortDay(day)}`;
  const sheet: PickSheet = { siteName, title, picks, url: absoluteUrl(dayPath(day)) };
  const text = picksAsText(sheet);
  const howMany = counted(picks.length, 'published pick', 'published picks');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      setLast({ text, note: `Copied ${howMany}.` });
    } catch {
      setLast({ text, note: 'This browser would not copy. Copy the text below.', isByHand: true });
    }
  }

  const save = useAction(async () => {
    const href = URL.createObjectURL(await drawPicks(sheet, accentShades(accent).darkText));
    Object.assign(document.createElement('a'), { href, download: `picks-${day}.png` }).click();
    setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
    setLast({ text, note: `Made a picture of ${howMany}.` });
  });

  if (picks.length === 0) return null;
  // A note about picks that have since changed would mislead.
  const outcome = last?.text === text ? last : undefined;
  return (
    <div className="mb-3 flex flex-wrap items-center gap-2">
      <button className="button" onClick={copy}>
        Copy picks
      </button>
      <button className="button" onClick={save.run}>
        Save as picture
      </button>
      <p aria-live="polite" className="text-sm text-muted">
        {outcome?.note}
      </p>
      <Problem failure={save.failure} />
      {outcome?.isByHand && (
        <textarea
          readOnly
          aria-label="The day’s picks"
          className="control"
          rows={6}
          value={text}
          onFocus={({ target }) => target.select()}
        />
      )}
    </div>
  );
}
