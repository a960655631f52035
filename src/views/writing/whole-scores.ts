import { markdown } from '../../api/writing/parse.ts';

const GAME = String.raw`\b\d\d?[-–]\d\d?\b`;
/** With the marks around it, which would otherwise be left on another line. */
const SCORE = new RegExp(String.raw`[(“‘]?${GAME}(?:[,;]? ${GAME})*[.,;:!?)”’]{0,3}`, 'g');

const unbroken = (game: string): string => `<span class="unbroken">${game}</span>`;

/**
 * Words as HTML in which no score breaks across lines. Its games part only where they are wider
 * than a whole line, as in a headline on a phone.
 */
export function withWholeScores(text: string): string {
  return markdown.utils.escapeHtml(text).replace(SCORE, (score) => {
    const games = score.split(' ').map(unbroken).join(' ');
    return score.includes(' ') ? `<span class="score-line">${games}</span>` : games;
  });
}
