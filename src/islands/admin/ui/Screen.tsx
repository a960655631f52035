import { useEffect, useRef, type ReactNode } from 'react';

interface Props {
  title: string;
  /** Stands beside the title. */
  aside?: ReactNode;
  children: ReactNode;
}

/** Does for a change of screen what a browser does for a new page: title, scroll and focus. */
export function Screen({ title, aside, children }: Props): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    document.title = `${title} | Admin`;
  }, [title]);
  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <>
      <div className="mb-4 flex flex-wrap items-center justify-between gap-3">
        <h1 ref={heading} tabIndex={-1} className="headline text-3xl outline-none">
          {title}
        </h1>
        {aside}
      </div>
      {children}
    </>
  );
}
