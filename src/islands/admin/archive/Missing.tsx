import type { ReactNode } from 'react';
import { Screen } from '../ui/Screen.tsx';

export function Missing({ noun, listLink }: { noun: string; listLink: string }): ReactNode {
  return (
    <Screen title={`No such ${noun}`}>
      <a className="button" href={listLink}>
        See all {noun}s
      </a>
    </Screen>
  );
}
