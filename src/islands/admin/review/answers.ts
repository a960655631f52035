import type { Question } from '../../../api/records/question.ts';

/** By a question's key, or by a kind of question, the value chosen. */
export type Answers = Record<string, string>;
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

/** The choices that most of these questions have, in the same words. */
export function sharedChoices(questions: Question[]): Choice[] {
  const alike = Map.groupBy(
    questions.flatMap(({ choices }) => choices),
    ({ value, label }) => `${value} ${label}`,
  );
  return [...alike.values()].flatMap((same) =>
    same.length > questions.length / 2 ? same.slice(0, 1) : [],
  );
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
