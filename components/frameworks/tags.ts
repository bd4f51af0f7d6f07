import type { LitElement } from 'lit';
import type { ArcadeEvents } from '../core/events.ts';
import type { FusionBoard, JogadasMachine, PenaltyArena } from '../index.ts';

type Inner = keyof LitElement | 'client' | 'language';

/** What a page may set: an element's own public fields. */
type Settings<Game> = {
  [
    Key in keyof Game as Key extends Exclude<Inner, 'lang'> | 'token'
      ? never
      : Game[Key] extends (...args: never[]) => unknown
        ? never
        : Key
  ]?: Game[Key] | null | undefined;
} & {
  /** A JWT from your own login. Anything else, such as the `false` of `a && b`, is a guest. */
  token?: string | false | null | undefined;
};

interface Tag<Game, Prefix extends string> {
  element: Game;
  settings: Settings<Game>;
  events: {
    [Name in keyof ArcadeEvents & `${'vira' | Prefix}-${string}`]: CustomEvent<ArcadeEvents[Name]>;
  };
}

/** The public tags as a framework sees them. All is derived from the classes, and so cannot drift. */
export interface Tags {
  'penalty-arena': Tag<PenaltyArena, 'arena'>;
  'fusion-board': Tag<FusionBoard, 'fusion'>;
  'jogadas-machine': Tag<JogadasMachine, 'jogadas'>;
}
