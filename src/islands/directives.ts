import intent from './intent-directive.ts';

Object.assign(self, { Astro: { intent, only: intent } });
