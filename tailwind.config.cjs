const constants = require('./src/site/constants.ts');

const { LOADER, PANEL_LEVEL, RAIL_OFFSET, SIZE_BANDS, SPACING, TOP_PADDING } = constants;

/** Colour roles; `src/styles/theme.css` gives each its light and dark value. */
const ROLES = [
  'primary',
  'on-primary',
  'ground',
  'surface',
  'ink',
  'muted',
  'line',
  'accent',
  'danger',
  'success',
];

/** @type {(width: number) => string} */
const from = (width) => `@media (min-width: ${width}px)`;
/** @type {(width: number) => string} */
const landscapeFrom = (width) => `${from(width)} and (orientation: landscape)`;

const DESKTOP = landscapeFrom(constants.SHELL_MOBILE_BELOW);
const ROOMY = landscapeFrom(constants.SCREEN_MOBILE_BELOW);

/** The measures that change with the screen, as CSS variables. A later rule wins. */
function measures() {
  /** @type {[string, Record<string, string>][]} */
  const paddingSteps = SIZE_BANDS.flatMap(({ upTo, padding }, index) => {
    const next = SIZE_BANDS[index + 1];
    if (!next || next.padding === padding) return [];
    return [[from(upTo + 1), { '--gutter': `${next.padding}px` }]];
  });
  return [
    {
      '--gutter': `${SIZE_BANDS[0].padding}px`,
      '--gutter-top': '0px',
      '--spacing-step': `${SPACING.mobile}px`,
      '--rail-width': `${constants.RAIL_WIDTH}px`,
      '--rail-offset': `${RAIL_OFFSET.mobile}px`,
      '--panel-level': `${PANEL_LEVEL.mobile}`,
      '--loader-closing': `${LOADER.closingMs}ms`,
    },
    Object.fromEntries(paddingSteps),
    { [from(TOP_PADDING.above + 1)]: { '--gutter-top': `${TOP_PADDING.size}px` } },
    {
      [DESKTOP]: {
        '--spacing-step': `${SPACING.narrow}px`,
        '--rail-offset': `${RAIL_OFFSET.desktop}px`,
        '--panel-level': `${PANEL_LEVEL.desktop}`,
      },
      [landscapeFrom(SPACING.wideFrom)]: { '--spacing-step': `${SPACING.wide}px` },
    },
  ];
}

/** @type {import('tailwindcss').Config} */
module.exports = {
  theme: {
    extend: {
      colors: {
        court: {
          DEFAULT: constants.COURT_COLOUR,
          line: '#273349',
          ink: '#f4f6fa',
          muted: '#a3b0c4',
        },
        'default-primary': constants.PRIMARY_COLOUR,
        ...Object.fromEntries(ROLES.map((role) => [role, `var(--${role})`])),
      },
    },
  },
  plugins: [
    /** @param {import('tailwindcss/plugin').PluginAPI} api */
    ({ addBase, addVariant }) => {
      // `desktop:` is where the shell has its rail; `roomy:` is for larger type and pictures.
      addVariant('desktop', DESKTOP);
      addVariant('roomy', ROOMY);
      for (const { name, upTo } of SIZE_BANDS) addVariant(`above-${name}`, from(upTo + 1));
      for (const rules of measures()) addBase({ ':root': rules });
    },
  ],
};
