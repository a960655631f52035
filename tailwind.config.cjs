/** Colour roles; `src/styles/theme.css` gives each its light and dark value. */
const ROLES = ['ground', 'surface', 'ink', 'muted', 'line', 'accent', 'danger', 'success'];

/** @type {import('tailwindcss').Config} */
module.exports = {
  theme: {
    extend: {
      colors: {
        primary: 'dodgerblue',
        // The near-black of the rail and the posters is the same in light and dark.
        court: { DEFAULT: '#0b1220', line: '#273349', ink: '#f4f6fa', muted: '#a3b0c4' },
        ...Object.fromEntries(ROLES.map((role) => [role, `var(--${role})`])),
      },
    },
  },
};
