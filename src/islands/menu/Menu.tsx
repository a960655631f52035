import type { ReactNode } from 'react';
import { href, PATHS } from '../../api/paths.ts';

export default function Menu({ children }: { children?: ReactNode }): ReactNode {
  return <a className="rail-button" href={href(PATHS.tournaments)} aria-label="Menu">{children}</a>;
}
