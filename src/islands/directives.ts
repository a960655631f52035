import type { ClientDirective } from 'astro';
import intent from './intent-directive.ts';

const only: ClientDirective = async (load) => (await load())();

Object.assign(self, { Astro: { intent, only } });
