import { expect, test } from 'vitest';
import {
  answerAll,
  answerTo,
  openOf,
  sharedChoices,
} from '../../../../src/islands/admin/review/answers.ts';

const who = (line: number) => ({
  key: `${line}:player`,
  kind: 'player',
  line,
  question: 'Who is it?',
  choices: [
    { value: `player:${line}`, label: `Player ${line}` },
    { value: 'new', label: `A new player, P. ${line}` },
    { value: 'skip', label: 'Skip this line' },
  ],
  chosen: null,
});
const many = (length: number) => Array.from({ length }, (_, index) => who(index + 1));

test('a kind is offered only the answers that fit its questions alike', () => {
  expect(sharedChoices(many(2))).toEqual([
    { value: 'new', label: 'A new player' },
    { value: 'skip', label: 'Skip these lines' },
  ]);
});

test('answering a few at once leaves a later question of their kind open', () => {
  expect(openOf(many(4), answerAll(many(3), 'new', {}))).toEqual([who(4)]);
});

test('hundreds take one answer, which spares those answered before and can be changed', () => {
  const questions = many(500);
  const first = { '1:player': 'player:1' };
  const answers = answerAll(openOf(questions, first), 'new', first);
  expect(answers).toEqual({ ...first, player: 'new' });
  expect([1, 2].map((line) => answerTo(who(line), answers))).toEqual(['player:1', 'new']);
  expect(answerAll(questions, 'skip', answers)).toEqual({ player: 'skip' });
});
