/* What the publisher needs in order to learn which views a change reaches. */
export { isSettled, settle, Watcher } from '../squash/reactive/graph.ts';
