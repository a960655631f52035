import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { byName } from '../../../api/fields/field.ts';
import { MATCH_FIELDS } from '../../../api/fields/match.ts';
import { $tournamentRecords } from '../../../stores/records.ts';
import { ClashList } from '../saving/ClashList.tsx';
import { mergeTexts } from '../saving/merge-texts.ts';
import { PUBLICATION_MODES } from '../saving/publication-form.ts';
import { usePlayerNames } from '../ui/PlayerPicker.tsx';
import { momentOf } from '../ui/moment.ts';
import type { MatchEditor } from './editor.ts';
import { formOf, TEXT_FIELDS, type FieldName, type MatchForm } from './form.ts';
import { mergeStatements } from './merge-statements.ts';
import type { EditorState } from './state.ts';

const LABELS: Record<FieldName, string> = {
  ...byName([...TEXT_FIELDS, 'tourn_id', 'draw'], (name) => MATCH_FIELDS[name].label),
  when: MATCH_FIELDS.date_time.label,
  schedule: 'Schedule',
  statements: 'Statements',
  hiding: 'Computed statements',
  result: 'Result',
  publication: 'Publishing',
};

interface Props {
  state: EditorState;
  resolve: MatchEditor['resolve'];
}

export function Clashes({ state: { base, form, saved, clashes }, resolve }: Props): ReactNode {
  const nameOf = usePlayerNames();
  const tournaments = useStore($tournamentRecords);
  if (!saved) return null;
  const theirs = formOf(saved.match, saved.statements);

  function textOf(version: MatchForm, field: FieldName): string {
    const { when, result, publication } = version;
    const texts: Partial<Record<FieldName, string>> = {
      tourn_id: tournaments.find(({ tourn_id }) => tourn_id === version.tourn_id)?.name,
      id_name_one: nameOf(version.id_name_one),
      id_name_two: nameOf(version.id_name_two),
      when: `${when.day} ${when.time}`.trim(),
      statements: version.statements.map(({ text }) => text).join('\n'),
      result:
        result.winner &&
        [
          nameOf(result.winner),
          result.score,
          result.minutes && `${result.minutes} minutes`,
          result.status,
        ]
          .filter(Boolean)
          .join('\n'),
      publication: publication.at ? momentOf(publication.at) : PUBLICATION_MODES[publication.mode],
    };
    return texts[field] ?? String(version[field]);
  }

  const keepingBoth: Partial<Record<FieldName, () => Partial<MatchForm>>> = {
    summary: () => ({ summary: mergeTexts(base.summary, theirs.summary, form.summary) }),
    report: () => ({ report: mergeTexts(base.report, theirs.report, form.report) }),
    statements: () => ({
      statements: mergeStatements(base.statements, theirs.statements, form.statements).statements,
    }),
  };

  return (
    <ClashList
      noun="match"
      labels={LABELS}
      {...{ clashes, form, theirs, textOf, keepingBoth, resolve }}
    />
  );
}
