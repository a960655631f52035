import { useStore } from '@nanostores/react';
import { useEffect, useRef, type ReactNode } from 'react';
import type { ImportReport } from '../../../api/records/import.ts';
import { FORMATS } from '../../../squash/rules/formats.ts';
import { OPENING_ROUNDS, roundOrder, THIRD_PLACE } from '../../../squash/rules/rounds.ts';
import { failureOf } from '../../../stores/api.ts';
import { $tournamentRecords } from '../../../stores/records.ts';
import { Choice, Text, type Options, type TextProps } from '../ui/Field.tsx';
import { Lines, type LineNote } from '../review/Lines.tsx';
import { Refusal } from '../review/Refusal.tsx';
import { Review } from '../review/Review.tsx';
import { focusOnArrival, Part } from '../ui/Screen.tsx';
import { DRAW_OPTIONS } from '../ui/billing.ts';
import { Addresses } from './Addresses.tsx';
import { BlogChoices, BlogProgress, BlogSummary } from './BlogReview.tsx';
import { DropZone } from './DropZone.tsx';
import { MatchNames } from './MatchNames.tsx';
import { Counts } from './Counts.tsx';
import { UndoButton } from './UndoButton.tsx';
import {
  $fileImport,
  $waitingFiles,
  answerFile,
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

const nameOf = ({ file, review }: FileImport): string => review?.article?.title ?? file.name;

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

const STATUSES = {
  checking: 'Checking the file…',
  checked: 'Nothing is saved yet.',
  saving: 'Importing…',
  refused: '',
};

/** A post is known by its headline, which its note gives. */
const notesOf = ({ blog, problems }: ImportReport): LineNote[] =>
  blog ? problems.map(({ message }) => ({ message })) : problems;

function Imported({ report, name }: { report: ImportReport; name: string }): ReactNode {
  return (
    <>
      <p ref={focusOnArrival} tabIndex={-1} role="status" className="font-semibold outline-none">
        {report.import_id ? 'Imported.' : 'The archive already had all of this.'}
      </p>
      <Counts report={report} isSaved />
      {report.blog && <BlogSummary blog={report.blog} />}
      <Lines heading={report.blog ? 'Notes' : 'Lines to look at'} notes={notesOf(report)} />
      {Boolean(report.blog?.pictures.waiting) && (
        <button className="button button-main" onClick={() => checkAgain()}>
          Go on with the pictures
        </button>
      )}
      {report.import_id && (
        <div className="flex flex-wrap justify-end gap-2">
          <UndoButton id={report.import_id} name={name} />
        </div>
      )}
    </>
  );
}

function FileReview(fileImport: FileImport): ReactNode {
  const { choices, answers, step, review, lines } = fileImport;
  if (step.stage === 'saved') return <Imported report={step.report} name={nameOf(fileImport)} />;
  const failure = step.stage === 'refused' ? failureOf(step.thrown) : null;
  // A refusal keeps the questions in view, as an answer may be its cause.
  const report = failure ? undefined : review;
  const isSkipping = choices.skip_bad_rows !== undefined;
  const rows = report ? report.added + report.updated : 0;
  const blog = review?.blog;
  const options = (
    <fieldset disabled={step.stage === 'saving'} className="min-w-0">
      {(isSkipping || Boolean(failure?.problems?.length)) && (
        <label className="flex min-h-11 items-center gap-3 font-semibold">
          <input
            type="checkbox"
            checked={isSkipping}
            onChange={() => checkAgain({ skip_bad_rows: isSkipping ? undefined : '1' })}
          />
          Skip the rows that can’t be read
        </label>
      )}
      <MatchNames newPlayers={report?.changes.new_players.first ?? []} choices={choices} />
      <ImportDefaults choices={choices} asked={failure?.field} />
    </fieldset>
  );
  return (
    <Review
      asking={
        review && {
          questions: review.questions,
          answers,
          onAnswers: answerFile,
          lines,
          isLineless: Boolean(blog),
        }
      }
      changes={report?.changes}
      notes={report && notesOf(report)}
      unusedColumns={report?.unused_columns}
      options={!blog && options}
      status={STATUSES[step.stage]}
      alerts={(step.stage === 'checking' || step.stage === 'saving') && <BlogProgress />}
      save={
        report && {
          label: rows > 0 ? `Import ${counted(rows, blog ? 'post' : 'row')}` : 'Import',
          isReady: step.stage === 'checked',
          run: confirmImport,
        }
      }
    >
      {report && <Counts report={report} isSaved={false} />}
      {report?.blog && <BlogSummary blog={report.blog} />}
      {blog && <BlogChoices blog={blog} choices={choices} isBusy={step.stage === 'saving'} />}
      <Refusal
        failure={failure}
        onRetry={ASKED_FOR.includes(failure?.field ?? '') ? undefined : () => checkAgain()}
      />
    </Review>
  );
}

export function ImportFile(): ReactNode {
  const fileImport = useStore($fileImport);
  return (
    <Part
      title="Import"
      about="Results, fixtures, players or tournaments, as CSV, TSV or xlsx, an archive exported as JSON, a draw and its results from Wikipedia, or your posts from WordPress, Ghost or Substack. You see what would change before it is saved."
    >
      <DropZone fileName={fileImport ? nameOf(fileImport) : undefined} />
      <Addresses />
      {fileImport && <FileReview {...fileImport} />}
      {fileImport && <NextFile {...fileImport} />}
    </Part>
  );
}
