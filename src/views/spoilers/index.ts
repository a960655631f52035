export * from './fresh.ts';
export * from './morning.ts';
export * from './switched.ts';
