import type { ReactNode } from 'react';
import { Text } from '../ui/Field.tsx';
import { WritingBox } from '../writing/WritingBox.tsx';
import { Section, type SectionProps } from './Section.tsx';

interface Props extends SectionProps {
  /** Above the write-up, for an owner who came to report. */
  isFirst?: boolean;
}

/** Offered once there is a result, and kept in view for as long as it holds anything. */
export function Report({ state: { base, form, saved }, edit, isFirst }: Props): ReactNode {
  const isUsed = [base, form].some(
    ({ result, report, video_url }) => result.winner || report || video_url,
  );
  if (!isUsed) return null;
  return (
    <div
      className={isFirst ? 'mb-6 border-b border-line pb-6 *:mt-0 *:border-0 *:pt-0' : undefined}
    >
      <Section title="After the match">
        <p className={form.result.winner ? 'text-muted' : 'notice'}>
          {form.result.winner
            ? 'The report and the video show with the score, behind “Show results” while it is fresh.'
            : 'The match’s page shows neither the report nor the video until it has a result.'}
        </p>
        <WritingBox
          label="Report"
          text={{ field: 'report', value: form.report, onChange: (report) => edit({ report }) }}
          about={{ tournamentId: form.tourn_id, matchId: saved?.match.id }}
        />
        <Text
          label="Video"
          inputMode="url"
          hint="A YouTube or Vimeo address plays on the page. Any other https:// address becomes a link."
          value={form.video_url}
          onChange={(video_url) => edit({ video_url })}
          field="video_url"
        />
      </Section>
    </div>
  );
}
