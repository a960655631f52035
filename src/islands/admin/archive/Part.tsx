import type { ReactNode } from 'react';

interface Props {
  title: string;
  about: string;
  children: ReactNode;
}

/** A side job of a screen, which saves apart from the screen's form. */
export function Part({ title, about, children }: Props): ReactNode {
  return (
    <section aria-label={title} className="card mt-5 grid grid-cols-1 gap-3">
      <div>
        <h2 className="headline text-xl">{title}</h2>
        <p className="text-sm text-muted">{about}</p>
      </div>
      {children}
    </section>
  );
}
