import type { DrawName } from '../../../squash/model.ts';

const DRAWS: Record<DrawName, string> = { men: 'Men’s', women: 'Women’s' };

export function stageOf(draw: DrawName | null, round: string | null): string {
  return [draw && DRAWS[draw], round].filter(Boolean).join(' ');
}

/** Whatever is known, on one line. */
export function dotted(...parts: (string | null | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}
