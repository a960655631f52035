import type { Choices, Question } from '../../../api/records/question.ts';
import { AS_STATED, SKIP } from '../../../api/rules/answers.ts';
import { linesOf } from './lines-of.ts';

export type Answers = Choices;
export type Choice = Question['choices'][number];

/** Past this many, one answer is kept for their kind, as a file's answers must fit in an address. */
const MOST_ANSWERED_SINGLY = 20;

const offers = ({ choices }: Question, value: string | undefined): boolean =>
  choices.some((choice) => choice.value === value);

/** Shows a tap at once, before the server has heard of it. Null while the question is open. */
export function answerTo(question: Question, answers: Answers): string | null {
  const given = [answers[question.key], answers[question.kind]];
  return given.find((value) => offers(question, value)) ?? question.chosen;
}

export function openOf(questions: Question[], answers: Answers): Question[] {
  return questions.filter((question) => answerTo(question, answers) === null);
}

/** What follows a label's comma is one question's own, as in "A new player, Ann One". */
const gistOf = ({ label }: Choice): string => label.split(',')[0] ?? label;

/** The choices that most of these questions have, in words that fit them all. */
export function sharedChoices(questions: Question[]): Choice[] {
  const all = questions.flatMap(({ choices }) => choices);
  return [...Map.groupBy(all, ({ value }) => value)].flatMap(([value, same]) => {
    if (same.length <= questions.length / 2) return [];
    if (value === SKIP) return { value, label: 'Skip these lines' };
    if (value === AS_STATED) return { value, label: 'They are right as they stand' };
    const wordings = [same.map(({ label }) => label), same.map(gistOf)];
    const label = wordings.find((labels) => new Set(labels).size === 1)?.[0];
    return label ? { value, label } : [];
  });
}

/**
 * Gives one answer to several questions of a kind. A few are answered by their keys, so that the
 * answer can't cover a question that later typing raises.
 */
export function answerAll(questions: Question[], value: string, answers: Answers): Answers {
  const covered = questions.filter((question) => offers(question, value));
  const [first] = covered;
  if (!first || covered.length <= MOST_ANSWERED_SINGLY)
    return { ...answers, ...Object.fromEntries(covered.map(({ key }) => [key, value])) };
  const keys = new Set(covered.map(({ key }) => key));
  const others = Object.entries(answers).filter(([key]) => !keys.has(key));
  return { ...Object.fromEntries(others), [first.kind]: value };
}

/** Answers belong to line numbers, so they outlast a mended line but not a new text. */
export function answersOutlast(before: string, after: string): boolean {
  const [was, is] = [linesOf(before), linesOf(after)];
  const changed = was.filter((line, index) => line !== is[index]);
  return after !== '' && was.length === is.length && changed.length <= 1;
}
