import type { ReactNode } from 'react';
import { LIMITS } from '../../../api/limits.ts';
import { isAboutOutsider } from '../../../api/rules/record-rules.ts';
import type { StatementRecord } from '../../../api/records/statement.ts';
import { Choice, Field } from '../ui/Field.tsx';
import { usePlayerNames } from '../ui/PlayerPicker.tsx';
import { Fold } from '../ui/WritingLayout.tsx';
import { useFieldError } from '../ui/field-errors.ts';
import { Evidence } from './Evidence.tsx';
import type { SectionProps } from './Section.tsx';
import type { MatchForm, TypedStatement } from './form.ts';

interface Props {
  statement: TypedStatement;
  place: number;
  isLast: boolean;
  pair: Pick<MatchForm, 'id_name_one' | 'id_name_two'>;
  facts: StatementRecord[];
  onChange: (change: Partial<TypedStatement>) => void;
  onMove: (step: 1 | -1) => void;
  onRemove: () => void;
}

function Statement(props: Props): ReactNode {
  const { statement, place, isLast, pair, facts, onChange, onMove, onRemove } = props;
  const nameOf = usePlayerNames();
  const subjects = [
    ...new Set([pair.id_name_one, pair.id_name_two, statement.subject ?? '']),
  ].filter(Boolean);
  const excess = statement.text.length - LIMITS.statementCharacters;
  return (
    <div className="card flex flex-wrap items-end gap-2">
      <Field
        label={`Statement ${place}`}
        className="w-full"
        error={excess > 0 ? `Too long by ${excess} characters.` : undefined}
      >
        {(control) => (
          <textarea
            {...control}
            className="control block field-sizing-content"
            autoFocus={statement.id < 0 && !statement.text}
            value={statement.text}
            onChange={(e) => onChange({ text: e.target.value })}
          />
        )}
      </Field>
      {isAboutOutsider(pair, statement.subject) && (
        <p role="note" className="w-full text-sm text-danger">
          Left off the page: {nameOf(statement.subject ?? '')} is not in this match.
        </p>
      )}
      <Choice
        label="About"
        className="grow basis-48"
        value={statement.subject ?? ''}
        onChange={(subject) => onChange({ subject: subject || null })}
        options={[['', 'The match'], ...subjects.map((id): [string, string] => [id, nameOf(id)])]}
      />
      <div className="flex gap-2">
        <button
          className="button"
          aria-label={`Move statement ${place} up`}
          disabled={place === 1}
          onClick={() => onMove(-1)}
        >
          Up
        </button>
        <button
          className="button"
          aria-label={`Move statement ${place} down`}
          disabled={isLast}
          onClick={() => onMove(1)}
        >
          Down
        </button>
        <button className="button" aria-label={`Remove statement ${place}`} onClick={onRemove}>
          Remove
        </button>
      </div>
      <Evidence
        ids={statement.evidence}
        facts={facts}
        onChange={(evidence) => onChange({ evidence })}
      />
    </div>
  );
}

export function Statements({ state: { form, saved }, edit }: SectionProps): ReactNode {
  const { statements, hiding } = form;
  const computed = saved?.statements.filter((statement) => statement.origin === 'computed') ?? [];
  const put = (list: TypedStatement[]): void => edit({ statements: list });
  // A refusal opens the section at the statement that is too long.
  useFieldError('statements');

  function add(): void {
    const id = Math.min(0, ...statements.map((statement) => statement.id)) - 1;
    put([...statements, { id, text: '', subject: null, evidence: [] }]);
  }

  function toggle(key: string, wasHidden: boolean): void {
    const { [key]: changed, ...others } = hiding;
    edit({ hiding: changed === undefined ? { ...others, [key]: !wasHidden } : others });
  }

  return (
    <Fold
      title="Statements"
      gist={`${statements.length} of your own, and ${computed.length} from the archive`}
      startsOpen={!saved || statements.length > 0}
    >
      {statements.map((statement, index) => (
        <Statement
          key={statement.id}
          statement={statement}
          place={index + 1}
          isLast={index === statements.length - 1}
          pair={form}
          facts={computed}
          onChange={(change) => put(statements.with(index, { ...statement, ...change }))}
          onMove={(step) =>
            put(statements.toSpliced(index, 1).toSpliced(index + step, 0, statement))
          }
          onRemove={() => put(statements.toSpliced(index, 1))}
        />
      ))}
      <button
        className="button justify-self-start"
        disabled={statements.length >= LIMITS.statementsPerMatch}
        onClick={add}
      >
        Add a statement
      </button>
      <fieldset className="rows min-w-0">
        <legend className="text-sm font-semibold">From the archive: untick to hide</legend>
        {computed.map(({ key, text, hidden }) => (
          <label key={key} className="flex min-h-11 items-center gap-3 py-2">
            <input
              type="checkbox"
              checked={!(hiding[key] ?? hidden)}
              onChange={() => toggle(key, hidden)}
            />
            {text}
          </label>
        ))}
        {computed.length === 0 && (
          <p className="py-2 text-muted">
            {saved
              ? 'The archive has no facts on this match yet.'
              : 'Facts appear here once the match is saved.'}
          </p>
        )}
      </fieldset>
    </Fold>
  );
}
