import type { Check } from './check.ts';

const ALL_TO_LOVE = /^(\d+)-0(, \1-0){2}$/;

export const loveMatch: Check = {
  kind: 'love_match',
  find: ({ matches }) =>
    matches
      .filter(({ hasNewScore, record: { result } }) => {
        return hasNewScore && result?.status === 'played' && ALL_TO_LOVE.test(result.score);
      })
      .map((match) => ({
        match,
        message: 'Three games to love is kept as played, but some feeds write a walkover so.',
      })),
};
