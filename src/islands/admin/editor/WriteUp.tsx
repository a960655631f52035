import { useDeferredValue, useMemo, type ReactNode } from 'react';
import { excerptOf, renderMarkdown } from '../../../views/markdown.ts';
import { Field } from '../ui/Field.tsx';
import { momentText } from './moments.ts';
import type { SectionProps } from './section.ts';

export function WriteUp({ state: { base, form, saved }, edit, errorAt }: SectionProps): ReactNode {
  const shown = useDeferredValue(form.summary);
  const html = useMemo(() => renderMarkdown(shown), [shown]);
  const earlier = saved?.earlierWriteUps ?? [];

  function restore(summary: string): void {
    const isSaved = [base, ...earlier].some((version) => version.summary === form.summary);
    if (isSaved || confirm('Replace the write-up that you have not saved?')) edit({ summary });
  }

  return (
    <div className="mt-3 grid grid-cols-1 gap-3 roomy:grid-cols-2">
      <Field
        label="Write-up"
        hint="Markdown: **bold**, *italic*, # heading, [words](address)."
        error={errorAt('summary')}
      >
        {(control) => (
          <textarea
            {...control}
            className="control block field-sizing-content max-h-[60vh] min-h-48"
            value={form.summary}
            onChange={(e) => edit({ summary: e.target.value })}
          />
        )}
      </Field>
      <section aria-label="As readers will see it" className="min-w-0">
        <p className="mb-1 text-sm font-semibold">As readers will see it</p>
        {html ? (
          <div className="card prose" dangerouslySetInnerHTML={{ __html: html }} />
        ) : (
          <p className="card text-muted">The write-up appears here as you type.</p>
        )}
      </section>
      {earlier.length > 0 && (
        <details className="col-span-full">
          <summary className="cursor-pointer py-2.5 font-semibold">
            Earlier write-ups ({earlier.length})
          </summary>
          <ul className="rows">
            {earlier.map(({ id, summary, replaced_at }) => (
              <li key={id} className="flex items-center justify-between gap-3 py-2">
                <p className="min-w-0">
                  <span className="block text-sm text-muted">
                    Replaced {momentText(replaced_at)}
                  </span>
                  {excerptOf(summary)}
                </p>
                <button
                  className="button"
                  disabled={summary === form.summary}
                  onClick={() => restore(summary)}
                >
                  Restore
                </button>
              </li>
            ))}
          </ul>
        </details>
      )}
    </div>
  );
}
