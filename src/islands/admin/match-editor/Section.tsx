import type { ReactNode } from 'react';
import type { MatchForm } from './form.ts';
import type { EditorState } from './state.ts';

/** What each part of the form is given. */
export interface SectionProps {
  state: EditorState;
  edit: (change: Partial<MatchForm>) => void;
}

export function Section({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="mt-6 grid grid-cols-1 gap-3 border-t border-line pt-4">
      <h2 className="headline text-xl">{title}</h2>
      {children}
    </section>
  );
}
