import type { Draft } from '../../api/records/draft.ts';
import type { FileChanges } from '../store/ledger.ts';

/* What the server and its renderer's process say to each other. */

export interface RendererStart {
  /** The folder of the pages' bundle. */
  bundle: string;
  objects: string;
  liveFiles: string[];
  /** The revision that all live files show, if there is one. */
  liveRevision: number | null;
  /** Matches changed after this revision go out first. */
  lastWholeRevision: number | null;
  /** Whether it may start from an earlier renderer's snapshot and the changes since. */
  mayUseKept: boolean;
}

export interface StepOrder {
  savedRevision: number;
  /** Files to render again, changed or not. */
  invalidated: string[];
}

export interface Step {
  changes: FileChanges;
  /** Set once every page shows this revision. */
  revision: number | null;
  /** With the revision: what has changed since the last one, in the owner's words. */
  notes?: string[];
}

export interface CheckStep {
  /** What these files should be, at the revision of the last step. */
  files: FileChanges;
  isDone: boolean;
}

export type RendererRequest = { start: RendererStart } | { step: StepOrder } | { check: true };
export type RendererReply = { step?: Step; check?: CheckStep; error?: string };

export type DraftRequest = { bundle: string; draft: Draft };
export type DraftReply = { html?: string; error?: string };
