// What Astro would write into every page, and `Once.astro` leaves out. Its element looks for the
// directives as soon as it is defined, so the order matters.
import './directives.ts';
import 'astro/runtime/server/astro-island.js';
