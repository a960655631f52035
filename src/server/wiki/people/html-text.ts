import { compile } from 'html-to-text';

const MAX_HTML_LENGTH = 10_000;

const linesIn = compile({
  wordwrap: false,
  limits: { maxDepth: 100 },
  selectors: [
    // Commons' templates repeat their words for programs, in an element that is not displayed.
    ...['[style*="display:none" i]', '[style*="display: none" i]', 'img', 'hr'].map((selector) => ({
      selector,
      format: 'skip',
    })),
    // These would gain bullets, capitals or an address.
    ...'ul ol li tr dd blockquote h1 h2 h3 h4 h5 h6'
      .split(' ')
      .map((selector) => ({ selector, format: 'block' })),
    { selector: 'a', format: 'inline' },
  ],
});

/** What a reader sees of a piece of HTML, on one line. The result is text, never markup. */
export function htmlText(html: string): string {
  return linesIn(html.slice(0, MAX_HTML_LENGTH))
    .split('\n')
    .map((line) => line.replace(/[\s\p{Cc}]+/gu, ' ').trim())
    .filter(Boolean)
    .join('; ');
}
