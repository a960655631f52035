import type { ReactNode } from 'react';
import { Fold } from '../ui/WritingLayout.tsx';
import { Fixture, When } from './Fixture.tsx';
import { Players } from './Players.tsx';
import type { SectionProps } from './Section.tsx';

export function Details({ isNew, ...section }: SectionProps & { isNew: boolean }): ReactNode {
  return (
    <Fold title="Match details" gist="Players, seeds, round, time and court" startsOpen={isNew}>
      <div className="@container">
        <Fixture {...section} />
        <Players {...section} />
        <When {...section} />
      </div>
    </Fold>
  );
}
