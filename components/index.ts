// All three games at once. A page that shows one imports that one's own module.
export * from './fusion-board/index.ts';
export * from './jogadas-machine/index.ts';
export * from './penalty-arena/index.ts';
export type { ArcadeEvents } from './core/events.ts';
