import { accentShades } from '../../site/accent.ts';
import { escaped } from './safe-text.ts';

/** Plain text but for the address. What is empty is left out. */
export interface DigestMatch {
  url: string;
  billing: string;
  matchup: string;
  headline: string;
  opening: string;
  pick: string;
  modelPick: string;
}

export interface Digest {
  accent: string | undefined;
  events: { name: string; matches: DigestMatch[] }[];
  links: { label: string; url: string }[];
}

/* Mail programs drop style sheets and classes, so each element carries its own style. */
const STYLES = {
  whole: 'max-width:600px;font:16px/1.45 Helvetica,Arial,sans-serif',
  event: 'margin:24px 0 0;padding:0 0 6px;border-bottom:3px solid;font:bold 24px Georgia,serif',
  match: 'padding:12px 0;border-bottom:1px solid #dcdad2',
  small: 'margin:0;font-size:13px;color:#56606e',
  matchup: 'margin:2px 0;font:bold 19px Georgia,serif',
  line: 'margin:4px 0 0',
  foot: 'margin:14px 0 0',
};

function styled(tag: string, style: keyof typeof STYLES, html: string, more = ''): string {
  return html && `<${tag} style="${STYLES[style]}${more}">${html}</${tag}>`;
}

function link(url: string, label: string, colour: string): string {
  return `<a href="${escaped(url)}" style="color:${colour}">${escaped(label)}</a>`;
}

const bold = (text: string): string => text && `<strong>${escaped(text)}</strong>`;

function matchHtml(match: DigestMatch, linkColour: string): string {
  const { url, billing, matchup, headline, opening, pick, modelPick } = match;
  const picks = [pick && `Our pick: ${bold(pick)}`, modelPick && `Model: ${escaped(modelPick)}`];
  const parts = [
    styled('p', 'small', escaped(billing)),
    styled('h3', 'matchup', link(url, matchup, linkColour)),
    styled('p', 'line', bold(headline)),
    styled('p', 'line', escaped(opening)),
    styled('p', 'line', picks.filter(Boolean).join(' · ')),
  ];
  return styled('div', 'match', parts.join(''));
}

export function digestHtml({ accent, events, links }: Digest): string {
  const { fill, text } = accentShades(accent);
  const parts = [
    ...events.flatMap(({ name, matches }) => [
      styled('h2', 'event', escaped(name), `;border-color:${fill}`),
      ...matches.map((match) => matchHtml(match, text)),
    ]),
    ...links.map(({ url, label }) => styled('p', 'foot', link(url, label, text))),
    styled('p', 'small', '<br>Times are the venue’s.'),
  ];
  return styled('div', 'whole', parts.join('\n'));
}
