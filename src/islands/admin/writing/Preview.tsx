import { useDeferredValue, useMemo, useState, type ReactNode } from 'react';
import { marksIn } from '../../../api/writing/marks.ts';
import { Problem } from '../ui/Problem.tsx';
import { LOST_PICTURE, previewOf } from './preview-html.ts';
import { usePublishedSite } from './published-site.ts';

interface Props {
  headline: string;
  standfirst?: string | undefined;
  text: string;
}

/** Cards keep fresh results behind it, as on a page. */
export function ResultsSwitch(): ReactNode {
  return (
    <label className="flex min-h-11 items-center gap-2">
      <input type="checkbox" id="show-results" />
      Show results
    </label>
  );
}

export function Preview({ headline, standfirst, text }: Props): ReactNode {
  const shown = useDeferredValue(text);
  const [hasLostPicture, setHasLostPicture] = useState(false);
  const hasCards = marksIn(shown).some(({ kind }) => kind !== 'picture');
  const { value: site = null, failure, reload } = usePublishedSite(hasCards);
  const { html, warning } = useMemo(() => previewOf(shown, site), [shown, site]);
  const markup = useMemo(() => ({ __html: html }), [html]);

  return (
    <section aria-label="As readers will see it" className="min-w-0">
      <div className="mb-1 flex items-center justify-between gap-3 text-sm">
        <p className="font-semibold">As readers will see it</p>
        {html.includes('class="result"') && <ResultsSwitch />}
      </div>
      <Problem failure={failure} onRetry={reload} />
      {warning && <p className="notice mb-2 text-sm">{warning}</p>}
      {hasLostPicture && html.includes('<figure') && (
        <p className="notice mb-2 text-sm">{LOST_PICTURE}</p>
      )}
      <div className="card">
        {headline && <p className="headline mb-2 text-2xl wrap-anywhere">{headline}</p>}
        {standfirst && <p className="mb-3 text-lg wrap-anywhere text-muted">{standfirst}</p>}
        {html ? (
          <div
            className="prose"
            onErrorCapture={() => setHasLostPicture(true)}
            dangerouslySetInnerHTML={markup}
          />
        ) : (
          <p className="text-muted">The text appears here as you type.</p>
        )}
      </div>
    </section>
  );
}
