import { useState, type ReactNode } from 'react';

/** Tailwind's `lg`, from which the side column stands beside the writing. */
const WIDE = '(min-width: 64rem)';

/** The writing first, and all that goes with it beside it or, on a phone, below. */
export function WritingLayout(props: { side: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className="grid grid-cols-1 items-start gap-x-8 lg:grid-cols-[minmax(0,1fr)_19rem]">
      <div>{props.children}</div>
      <div className="lg:*:first:mt-0 lg:*:first:border-0 lg:*:first:pt-0">{props.side}</div>
    </div>
  );
}

interface FoldProps {
  title: string;
  /** What it holds, in a line. */
  gist: string;
  startsOpen?: boolean;
  children: ReactNode;
}

/** A section that starts folded on a phone. A field that is refused opens it. */
export function Fold({ title, gist, startsOpen, children }: FoldProps): ReactNode {
  const [isOpenAtFirst] = useState(() => startsOpen || matchMedia(WIDE).matches);
  return (
    <details open={isOpenAtFirst} className="group/fold mt-6 border-t border-line pt-2">
      <summary className="cursor-pointer py-2">
        <h2 className="headline ml-1 inline text-xl">{title}</h2>{' '}
        <span className="block text-sm wrap-anywhere text-muted group-open/fold:hidden">
          {gist}
        </span>
      </summary>
      <div className="mt-1 grid grid-cols-1 gap-3">{children}</div>
    </details>
  );
}
