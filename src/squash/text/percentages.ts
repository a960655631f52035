/**
 * Whole numbers in proportion to the shares, adding up to the total: each is rounded down, and
 * what is left goes to the largest remainders.
 */
export function percentages(shares: readonly number[], total = 100): number[] {
  const sum = shares.reduce((all, share) => all + share, 0);
  if (sum === 0) return shares.map(() => 0);
  const parts = shares
    .map((share) => (share / sum) * total)
    .map((exact) => ({ whole: Math.floor(exact), remainder: exact % 1 }));
  const spare = parts.reduce((left, { whole }) => left - whole, total);
  for (const part of parts.toSorted((a, b) => b.remainder - a.remainder).slice(0, spare)) {
    part.whole += 1;
  }
  return parts.map(({ whole }) => whole);
}
