import { useStore } from '@nanostores/react';
import { useState, type ReactNode } from 'react';
import { LIMITS } from '../../../api/limits.ts';
import { holdsLine } from '../../../api/rules/note-rules.ts';
import type { NoteRecord } from '../../../api/records/note.ts';
import { toPlayer } from '../../../api/to-model.ts';
import { readPick } from '../../../squash/picks/read-pick.ts';
import { $playerRecords, $tournamentRecords } from '../../../stores/records.ts';
import { excerptOf } from '../../../views/markdown.ts';
import { LateWarning } from '../notes/LateWarning.tsx';
import { ModelsView } from '../notes/ModelsView.tsx';
import { amendNote } from '../notes/notes.ts';
import { Field, Text } from '../ui/Field.tsx';
import { momentOf } from '../ui/moment.ts';
import { WritingBox } from '../writing/WritingBox.tsx';
import { Section, type SectionProps } from './Section.tsx';
import { fromDesk, isKeptBack } from './from-desk.ts';

interface Props extends SectionProps {
  note: NoteRecord;
}

export function Pick({ state, edit, note }: Props): ReactNode {
  const { base, form, saved } = state;
  const tapped = fromDesk(state, note).predictionString;
  const text = tapped ?? form.predictionString;
  const isUnsent = text !== base.predictionString || (saved?.match.draft && text !== '');
  const players = useStore($playerRecords);
  const tournament = useStore($tournamentRecords).find((t) => t.tourn_id === form.tourn_id);
  const [one, two] = [form.id_name_one, form.id_name_two].flatMap((idName) =>
    players.filter(({ id_name }) => id_name === idName).map(toPlayer),
  );

  const isSavedPair = [form.id_name_one, form.id_name_two].every(
    (idName) => idName === base.id_name_one || idName === base.id_name_two,
  );

  function reading(): string {
    if (!one || !two || !text.trim()) return 'The games and a name, such as 3-1 and a surname.';
    const bestOf = tournament?.draws[form.draw || one.draw]?.best_of[form.rndName];
    const pick = readPick(text, one, two, bestOf);
    if (!pick)
      return 'This names no single player, so it is shown as typed and not counted as a pick.';
    return `Read as ${(pick.winnerId === one.id ? one : two).name} to win${pick.games ? ` ${pick.games}` : ''}.`;
  }

  function type(predictionString: string): void {
    if (note.tap) amendNote(note.match_id, { tap: null });
    edit({ predictionString });
  }

  return (
    <Section title="Prediction">
      <Text
        label="Pick"
        value={text}
        onChange={type}
        hint={
          tapped === undefined ? reading() : `Tapped on the desk, and not saved yet. ${reading()}`
        }
        field="predictionString"
      />
      {saved && isSavedPair && <ModelsView match={saved.match} />}
      {saved && isUnsent && <LateWarning match={saved.match} tournament={tournament} />}
    </Section>
  );
}

export function WriteUp({ state, edit, note }: Props): ReactNode {
  const { base, form, saved } = state;
  const lineHint = isKeptBack(state, note)
    ? 'Kept as a draft on the desk, so saving leaves it out.'
    : 'Saving makes it the last paragraph.';
  const [isOnLine, setIsOnLine] = useState(false);
  const earlier = saved?.earlierWriteUps ?? [];

  function restore(summary: string): void {
    const isSaved = [base, ...earlier].some((version) => version.summary === form.summary);
    if (isSaved || confirm('Replace the write-up that you have not saved?')) edit({ summary });
  }

  return (
    <div className="grid grid-cols-1 gap-3">
      <WritingBox
        label="Write-up"
        headline={{
          field: 'headline',
          value: form.headline,
          onChange: (headline) => edit({ headline }),
        }}
        standfirst={{
          field: 'standfirst',
          value: form.standfirst,
          onChange: (standfirst) => edit({ standfirst }),
        }}
        text={{ field: 'summary', value: form.summary, onChange: (summary) => edit({ summary }) }}
        shown={fromDesk(state, note).summary ?? form.summary}
        about={{ tournamentId: form.tourn_id, matchId: saved?.match.id }}
      >
        {(isOnLine || !holdsLine(form.summary, note.line)) && (
          <Field label="Line from the desk" hint={lineHint}>
            {(control) => (
              <textarea
                {...control}
                className="control block field-sizing-content"
                maxLength={LIMITS.writeUpCharacters}
                value={note.line}
                onFocus={() => setIsOnLine(true)}
                onBlur={() => setIsOnLine(false)}
                onChange={(e) => amendNote(note.match_id, { line: e.target.value })}
              />
            )}
          </Field>
        )}
      </WritingBox>
      {earlier.length > 0 && (
        <details className="col-span-full">
          <summary className="cursor-pointer py-2.5 font-semibold">
            Earlier write-ups ({earlier.length})
          </summary>
          <ul className="rows">
            {earlier.map(({ id, summary, replaced_at }) => (
              <li key={id} className="flex items-center justify-between gap-3 py-2">
                <p className="min-w-0">
                  <span className="block text-sm text-muted">Replaced {momentOf(replaced_at)}</span>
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
