import {
  clampChroma,
  formatHex,
  modeLrgb,
  modeOklch,
  modeRgb,
  useMode,
  wcagContrast,
} from 'culori/fn';
import { COURT_COLOUR, PRIMARY_COLOUR } from './constants.ts';

const rgb = useMode(modeRgb);
const oklch = useMode(modeOklch);
useMode(modeLrgb);

/** One colour in each shade that is needed, as `#rrggbb`. */
export interface AccentShades {
  /** For bars, rules and buttons on paper, and for the words on those. */
  fill: string;
  onFill: string;
  /** For links and small text on paper. */
  text: string;
  /** On a dark ground, be it dark mode's or the court's. It serves as text too, and takes the court's colour on it. */
  darkFill: string;
  darkText: string;
  /** A mid-tone, which shades a table's cells under either scheme's ink. */
  tint: string;
}

/** The grounds of `styles/theme.css` that are hardest to stand out from. */
export const GROUNDS = { light: '#f8f7f3', dark: '#171e2a' } as const;

/** WCAG's AA. Links take more, as they also stand on tinted rows. */
const CONTRAST = { shape: 3, text: 4.5, link: 5.75 };
const LIGHTNESS_STEP = 0.004;
const WHITE = '#ffffff';

export const DEFAULT_ACCENT = formatHex(PRIMARY_COLOUR)!;

export const HEX_COLOUR = /^#?(?:[0-9a-fA-F]{3}){1,2}$/;

/** A typed colour as `#rrggbb`, if it is one. */
export function readAccent(typed: string): string | undefined {
  return HEX_COLOUR.test(typed.trim()) ? formatHex(typed.trim()) : undefined;
}

const DEFAULT_SHADES: AccentShades = {
  fill: DEFAULT_ACCENT,
  onFill: COURT_COLOUR,
  text: '#0b5fb8',
  darkFill: DEFAULT_ACCENT,
  darkText: '#5cadff',
  tint: DEFAULT_ACCENT,
};

/** The nearest shade of the same hue that will do. Black and white, at the two ends, always do. */
function nearest(
  colour: string,
  way: 'darker' | 'lighter',
  willDo: (shade: string) => boolean,
): string {
  const start = oklch(colour)!;
  const step = way === 'darker' ? -LIGHTNESS_STEP : LIGHTNESS_STEP;
  let shade = colour;
  for (let l = start.l + step; !willDo(shade); l += step)
    shade = formatHex(clampChroma({ ...start, l }, 'oklch'));
  return shade;
}

const against =
  (ground: string, ratio: number) =>
  (shade: string): boolean =>
    wcagContrast(shade, ground) >= ratio;

const wordsOn = (fill: string): string | undefined =>
  [COURT_COLOUR, WHITE].find(against(fill, CONTRAST.text));

/** `accent` is the site's setting of that name. The owner's own colour is kept wherever it can be read. */
export function accentShades(accent: string = DEFAULT_ACCENT): AccentShades {
  if (accent === DEFAULT_ACCENT) return DEFAULT_SHADES;
  const showsOnPaper = against(GROUNDS.light, CONTRAST.shape);
  const readsOnDark = against(GROUNDS.dark, CONTRAST.text);
  const fill = nearest(accent, 'darker', (shade) => showsOnPaper(shade) && !!wordsOn(shade));
  return {
    fill,
    onFill: wordsOn(fill)!,
    text: nearest(accent, 'darker', against(GROUNDS.light, CONTRAST.link)),
    darkFill: nearest(accent, 'lighter', readsOnDark),
    darkText: nearest(accent, 'lighter', against(GROUNDS.dark, CONTRAST.link)),
    tint: nearest(fill, 'lighter', readsOnDark),
  };
}

/** What takes the place of the defaults in `styles/theme.css`. */
export function accentStyle(accent: string): string {
  const { fill, onFill, text, darkFill, darkText, tint } = accentShades(accent);
  const { r, g, b } = rgb(tint)!;
  const channels = [r, g, b].map((channel) => Math.round(channel * 255)).join(' ');
  const always = `--court-primary:${darkFill};--court-accent:${darkText};--tint:${channels}`;
  const onPaper = `--primary:${fill};--on-primary:${onFill};--accent:${text}`;
  return `html:root{${always}}@media(prefers-color-scheme:light){html:root{${onPaper}}}`;
}
