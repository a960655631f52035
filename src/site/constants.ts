/**
 * The business constants. Widths are CSS pixels; `tailwind.config.cjs` hands them to the styles.
 * The default draw is with the other formats, in `squash/rules/formats.ts`.
 */

export const LOCALE = 'en-GB';
export const PRIMARY_COLOUR = 'dodgerblue';
/** The near-black of the rail and the posters, the same in light and dark. */
export const COURT_COLOUR = '#0b1220';
export const UNIQUE_LINK_TIMEOUT_MS = 20_000;
export const HIDDEN_CONTROL_CLICKS = 3;

/** Below this width, or in portrait, the rail becomes a bar. */
export const SHELL_MOBILE_BELOW = 600;
/** Below this width, or in portrait, type and pictures are small. */
export const SCREEN_MOBILE_BELOW = 650;

/** Each band holds the widths up to and including `upTo`. */
export const SIZE_BANDS = [
  { name: 'phone', upTo: 550, padding: 5 },
  { name: 'large-phone', upTo: 650, padding: 12 },
  { name: 'tablet', upTo: 800, padding: 30 },
  { name: 'large-tablet', upTo: 1000, padding: 40 },
  { name: 'laptop', upTo: 1200, padding: 50 },
  { name: 'monitor', upTo: 2000, padding: 150 },
  { name: 'large-monitor', upTo: 3000, padding: 150 },
  { name: 'wall', upTo: 20_000, padding: 150 },
] as const;
export type SizeBand = (typeof SIZE_BANDS)[number]['name'];

export const TOP_PADDING = { above: 1200, size: 25 } as const;
export const SPACING = { mobile: 5, narrow: 10, wide: 20, wideFrom: 1000 } as const;

export const RAIL_WIDTH = 50;
export const RAIL_OFFSET = { desktop: RAIL_WIDTH, mobile: 0 } as const;

export const PANEL_WIDTH = { b: 300, c: 100 } as const;
export const PANEL_LEVEL = { desktop: 10_001, mobile: 10_004 } as const;
export const SLIDE = { steps: 100, stepMs: 1 } as const;
export const AUTO_CLOSE_MS = 200;
export const HOVER_WEIGHT = 575;

export const LOADER = { closingMs: 750, longestMs: 8000 } as const;
