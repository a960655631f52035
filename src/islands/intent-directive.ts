import type { ClientDirective } from 'astro';

export interface Island extends HTMLElement {
  /** Set by `wake-islands.ts`, which runs on every page, long before this is fetched. */
  wanted?: Promise<void>;
}

const intentDirective: ClientDirective = async (load, _options, island: Island) => {
  await island.wanted;
  const hydrate = await load();
  await hydrate();
};

export default intentDirective;
