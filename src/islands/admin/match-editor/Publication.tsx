import type { ReactNode } from 'react';
import { LeadUntil } from '../lead/LeadUntil.tsx';
import { PrivateLink } from '../saving/PrivateLink.tsx';
import { WhoSeesIt } from '../saving/WhoSeesIt.tsx';
import { Section, type SectionProps } from './Section.tsx';

export function Publication({ state, edit }: SectionProps): ReactNode {
  return (
    <Section title="Publishing">
      {state.saved?.match.from_draw && (
        <p className="mb-3 text-sm text-muted">
          The draw made this match, so its players, time, forecast, facts and result are always
          public. This choice is for your pick, write-up, statements and report.
        </p>
      )}
      <WhoSeesIt state={state} edit={edit} />
      {state.saved && (
        <LeadUntil
          kind="match"
          id={state.saved.match.id}
          publishAt={state.saved.match.publish_at}
        />
      )}
      {state.saved?.match.draft && <PrivateLink kind="match" id={state.saved.match.id} />}
    </Section>
  );
}
