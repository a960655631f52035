import type { InputFile } from '../../../src/cli/read-input.ts';
import type { Options } from '../benchmark.ts';
import type { Server } from './server.ts';

export interface BuildCost {
  ms: number;
  pages: number;
  peakMegabytes: number;
}

export type ChangeName =
  'result' | 'draw' | 'player' | 'article' | 'venue' | 'about' | 'ranking' | 'height';

/** From a save until the site is live, with the files that were written. */
export interface ChangeCost {
  ms: number;
  files: number;
}

export interface Footprint {
  peakMegabytes: number;
  diskMegabytes: number;
}

export interface GeneratorCost {
  pages: number;
  buildMs: number;
  editMs: number;
}

export interface PageScores {
  page: string;
  performance: number;
  accessibility: number;
  bestPractices: number;
  seo: number;
  layoutShift: number;
}

/** Times are in milliseconds. A part that did not run leaves its figures out. */
export interface Figures {
  footprint?: Footprint;
  starterFootprint?: Footprint;
  firstPublish?: number;
  opening?: number;
  starterPublish?: number;
  peakMegabytes?: number;
  changes?: Partial<Record<ChangeName, ChangeCost>>;
  smallChanges?: Figures['changes'];
  oldestCorrection?: ChangeCost;
  /** By each page's address. */
  scriptKilobytes?: Record<string, number>;
  saveAfterRestart?: number;
  saveP95?: number;
  starterSaveP95?: number;
  build?: BuildCost;
  quarterBuild?: BuildCost;
  hugo?: GeneratorCost;
  eleventy?: GeneratorCost;
  restart?: number;
  apiP95?: Record<string, number>;
  lighthouse?: PageScores[];
}

export interface Setting extends Omit<Options, 'small'> {
  /** Holds the archive under test, and is live. */
  server: Server;
  /** Starts a server with the starter archive when first called. */
  starter: () => Promise<Server>;
  /** Starts a server with the smaller archive. */
  small: () => Promise<Server>;
  files: readonly InputFile[];
  scratch: string;
}

export type Part = (setting: Setting) => Promise<Figures>;
