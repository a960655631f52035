import { useStore } from '@nanostores/react';
import { useEffect, useRef, type ReactNode } from 'react';
import { FORMATS } from '../../../squash/rules/formats.ts';
import { OPENING_ROUNDS, roundOrder, THIRD_PLACE } from '../../../squash/rules/rounds.ts';
import { failureOf } from '../../../stores/api.ts';
import { $tournamentRecords } from '../../../stores/records.ts';
import { Choice, Text, type Options, type TextProps } from '../ui/Field.tsx';
import { Problem } from '../ui/Problem.tsx';
import { Part } from '../ui/Screen.tsx';
import { DRAW_OPTIONS } from '../ui/billing.ts';
import { Addresses } from './Addresses.tsx';
import { DropZone } from './DropZone.tsx';
import { MatchNames } from './MatchNames.tsx';
import { LineProblems, Report } from './Report.tsx';
import { UndoButton } from './UndoButton.tsx';
import {
  $fileImport,
  $waitingFiles,
  checkAgain,
  checkFiles,
  confirmImport,
  type FileImport,
  type ImportChoices,
} from './import.ts';
import { counted } from './wording.ts';

const ROUNDS: Options = [
  ...new Set<string>([
    ...OPENING_ROUNDS,
    ...Object.values(FORMATS).flatMap(({ rounds }) => rounds),
    THIRD_PLACE,
  ]),
]
  .sort((a, b) => roundOrder(a) - roundOrder(b))
  .map((round) => [round, round]);
const FROM_FILE = ['', 'From the file'] as const;
const DATE_ORDERS: Options = [
  FROM_FILE,
  ['dmy', 'Day first: 3/7 is 3 July'],
  ['mdy', 'Month first: 3/7 is 7 March'],
];

const ASKED_FOR = ['tourn_id', 'draw', 'date'];

function ImportDefaults({
  choices,
  asked,
}: {
  choices: ImportChoices;
  asked: string | undefined;
}): ReactNode {
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (details.current && ASKED_FOR.includes(asked ?? '')) details.current.open = true;
  }, [asked]);
  const tournaments: Options = useStore($tournamentRecords).map(({ tourn_id, name, end_date }) => {
    const year = end_date.slice(0, 4);
    return [String(tourn_id), name.includes(year) ? name : `${name} ${year}`];
  });
  const bind = (field: keyof ImportChoices): Pick<TextProps, 'field' | 'value' | 'onChange'> => ({
    field,
    value: choices[field] ?? '',
    onChange: (value) => checkAgain({ [field]: value || undefined }),
  });

  return (
    <details ref={details}>
      <summary className="cursor-pointer py-3 text-sm font-semibold">
        Tournament, round, draw or day missing from the file?
      </summary>
      <div className="grid gap-3 sm:grid-cols-2">
        <Choice {...bind('tourn_id')} label="Tournament" options={[FROM_FILE, ...tournaments]} />
        <Choice {...bind('round')} label="Round" options={[FROM_FILE, ...ROUNDS]} />
        <Choice {...bind('draw')} label="Draw" options={[FROM_FILE, ...DRAW_OPTIONS]} />
        <Text
          {...bind('date')}
          label="Day"
          type="date"
          hint="For an article, the tournament’s last."
        />
      </div>
    </details>
  );
}

function nameOf({ file, step }: Pick<FileImport, 'file' | 'step'>): string {
  return ('report' in step && step.report.article?.title) || file.name;
}

function NextFile({ step }: FileImport): ReactNode {
  const waiting = useStore($waitingFiles);
  const [next] = waiting;
  if (!next || step.stage === 'saving') return null;
  const isDone = step.stage === 'saved';
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 border-t border-line pt-3">
      <p className="min-w-0 text-sm wrap-anywhere">
        <strong>{counted(waiting.length, 'more', 'more')} waiting.</strong> Next: {next.name}
      </p>
      <button
        className={isDone ? 'button button-main' : 'button'}
        onClick={() => checkFiles(...waiting)}
      >
        {isDone ? 'Check the next' : 'Skip to the next'}
      </button>
    </div>
  );
}

function statusOf({ step }: FileImport): string {
  if (step.stage === 'checking') return 'Checking the file…';
  if (step.stage === 'saving') return 'Importing…';
  if (step.stage === 'saved')
    return step.report.import_id ? 'Imported.' : 'The archive already had all of this.';
  return step.stage === 'checked' ? 'This is a dry run. Nothing is saved yet.' : '';
}

function ImportResult({ file, choices, step }: FileImport): ReactNode {
  const failure = step.stage === 'refused' ? failureOf(step.thrown) : null;
  const report = 'report' in step ? step.report : undefined;
  const isOpen = step.stage !== 'saving' && step.stage !== 'saved';
  const isSkipping = choices.skip_bad_rows !== undefined;
  const problems = failure?.problems ?? [];
  const isQuestion = ASKED_FOR.includes(failure?.field ?? '');
  const changes = report ? report.added + report.updated : 0;
  return (
    <>
      {report && <Report report={report} isSaved={step.stage === 'saved'} />}
      <Problem
        failure={failure}
        onRetry={problems.length > 0 || isQuestion ? undefined : () => checkAgain()}
      />
      {/* The message itself quotes the first. */}
      {problems.length > 1 && <LineProblems problems={problems} />}
      {isOpen && (isSkipping || problems.length > 0) && (
        <label className="flex min-h-11 items-center gap-3 font-semibold">
          <input
            type="checkbox"
            checked={isSkipping}
            onChange={() => checkAgain({ skip_bad_rows: isSkipping ? undefined : '1' })}
          />
          Skip the rows that can’t be read
        </label>
      )}
      {isOpen && (
        <MatchNames newPlayers={report?.changes.new_players.first ?? []} choices={choices} />
      )}
      {isOpen && !isQuestion && !report?.article && (
        <Choice
          label="Order of dates"
          value={choices.date_order ?? ''}
          options={DATE_ORDERS}
          onChange={(order) => checkAgain({ date_order: order || undefined })}
        />
      )}
      {isOpen && <ImportDefaults choices={choices} asked={failure?.field} />}
      {step.stage === 'checked' && (
        <button className="button button-main sm:justify-self-end" onClick={confirmImport}>
          {changes > 0 ? `Import ${counted(changes, 'row')}` : 'Import anyway'}
        </button>
      )}
      {step.stage === 'saved' && step.report.import_id && (
        <div className="flex flex-wrap justify-end gap-2">
          <UndoButton id={step.report.import_id} name={nameOf({ file, step })} />
        </div>
      )}
    </>
  );
}

export function ImportFile(): ReactNode {
  const fileImport = useStore($fileImport);
  return (
    <Part
      title="Import"
      about="Results, fixtures, players or tournaments, as CSV, TSV or xlsx, or a draw and its results from Wikipedia. You see what would change before it is saved."
    >
      <DropZone fileName={fileImport ? nameOf(fileImport) : undefined} />
      <Addresses />
      <p role="status" className="font-semibold empty:sr-only">
        {fileImport && statusOf(fileImport)}
      </p>
      {fileImport && <ImportResult {...fileImport} />}
      {fileImport && <NextFile {...fileImport} />}
    </Part>
  );
}
