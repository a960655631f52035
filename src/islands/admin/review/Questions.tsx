import { useState, type ReactNode } from 'react';
import type { Question } from '../../../api/records/question.ts';
import { SKIP } from '../../../api/rules/answers.ts';
import { figure } from '../data/wording.ts';
import { answerAll, answerTo, openOf, sharedChoices } from './answers.ts';
import type { Answers, Choice } from './answers.ts';
import { ShowMore } from './Lines.tsx';

const FIRST_SHOWN = 3;
const MORE_SHOWN = 30;
const MOST_QUOTED = 200;
const QUIET = 'border-transparent bg-transparent px-0.5 font-normal underline';

export interface Asking {
  /** Open and answered. */
  questions: Question[];
  answers: Answers;
  onAnswers: (answers: Answers) => void;
  /** What was given, line by line, where it is text. */
  lines?: string[] | undefined;
  /** For what was put together by tapping, and so has no lines to point to. */
  isLineless?: boolean;
}

interface ChoicesProps {
  choices: Choice[];
  isChosen: (value: string) => boolean;
  onChoose: (value: string) => void;
}

function Choices({ choices, isChosen, onChoose }: ChoicesProps): ReactNode {
  return (
    <div className="mt-2 flex flex-wrap gap-2">
      {choices.map(({ value, label }) => (
        <button
          key={value}
          type="button"
          className={`button max-w-full py-1 text-left text-sm ${value === SKIP && !isChosen(value) ? QUIET : 'px-3'}`}
          aria-pressed={isChosen(value)}
          onClick={() => onChoose(value)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}

function Asked({
  asked,
  answers,
  onAnswers,
  lines,
  isLineless,
}: Asking & { asked: Question }): ReactNode {
  const { key, line, question, choices } = asked;
  const answer = answerTo(asked, answers);
  const text = lines?.[line - 1]?.trim().slice(0, MOST_QUOTED);
  return (
    <div
      role="group"
      aria-label={isLineless ? question : `Line ${line}: ${question}`}
      tabIndex={-1}
      data-open={answer === null || undefined}
      className={`border-l-4 p-3 outline-none ${answer === null ? 'border-l-danger' : 'border-l-primary'}`}
    >
      {!isLineless && (
        <p className="line-clamp-3 text-sm text-muted">
          <b className="tabular-nums">Line {line}</b>
          {text && `: ${text}`}
        </p>
      )}
      <p className="font-semibold">{question}</p>
      <Choices
        choices={choices}
        isChosen={(value) => value === answer}
        onChoose={(value) => onAnswers({ ...answers, [key]: value })}
      />
    </div>
  );
}

/** Leaves alone what was answered already, until nothing is open and the whole kind can be changed. */
function AllAlike({ questions, answers, onAnswers }: Asking): ReactNode {
  const open = openOf(questions, answers);
  const covered = open.length > 0 ? open : questions;
  const choices = covered.length > 1 ? sharedChoices(covered) : [];
  if (choices.length === 0) return null;
  const which = covered.length === questions.length ? 'all' : 'the other';
  const title = `Answer ${which} ${figure(covered.length)} of this kind`;
  return (
    <div role="group" aria-label={title} className="bg-ground p-3 pl-4">
      <p className="text-sm font-semibold">{title}</p>
      <Choices
        choices={choices}
        isChosen={(value) => covered.every((each) => answerTo(each, answers) === value)}
        onChoose={(value) => onAnswers(answerAll(covered, value, answers))}
      />
    </div>
  );
}

/** Each answer brings the next open question into view, and stays there to be changed. */
function OneKind(asking: Asking): ReactNode {
  const { questions, answers } = asking;
  const [reach, setReach] = useState(FIRST_SHOWN);
  const next = openOf(questions, answers).slice(0, FIRST_SHOWN);
  const shown = questions.filter(
    (each, index) => index < reach || next.includes(each) || each.key in answers,
  );
  return (
    <div className="card divide-y divide-line overflow-hidden p-0 wrap-anywhere">
      {shown.map((asked) => (
        <Asked key={asked.key} asked={asked} {...asking} />
      ))}
      {shown.length < questions.length && (
        <div className="px-4">
          <ShowMore
            left={questions.length - shown.length}
            onClick={() => setReach(reach + MORE_SHOWN)}
          />
        </div>
      )}
      <AllAlike {...asking} />
    </div>
  );
}

export function Questions(asking: Asking): ReactNode {
  const { questions } = asking;
  if (questions.length === 0) return null;
  return (
    <section aria-label="Questions" className="grid grid-cols-1 gap-2">
      <h2 className="kicker text-muted">Questions ({figure(questions.length)})</h2>
      {[...Map.groupBy(questions, ({ kind }) => kind)].map(([kind, ofKind]) => (
        <OneKind key={kind} {...asking} questions={ofKind} />
      ))}
    </section>
  );
}
