// Types alone: React 19 sets a custom element's properties and listens to its events by itself.
import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { Tags } from './tags.ts';

/** React keeps the event's name as it is: `onarena-end`. */
type Listeners<Events> = {
  [Name in keyof Events & string as `on${Name}`]?: ((event: Events[Name]) => void) | undefined;
};

export type GameProps<Name extends keyof Tags> = Omit<
  DetailedHTMLProps<HTMLAttributes<Tags[Name]['element']>, Tags[Name]['element']>,
  'lang'
> &
  Tags[Name]['settings'] &
  Listeners<Tags[Name]['events']>;

declare module 'react' {
  // oxlint-disable-next-line typescript/no-namespace -- where React looks for tags
  namespace JSX {
    interface IntrinsicElements {
      'penalty-arena': GameProps<'penalty-arena'>;
      'fusion-board': GameProps<'fusion-board'>;
      'jogadas-machine': GameProps<'jogadas-machine'>;
    }
  }
}
