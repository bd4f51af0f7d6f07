// Types alone, for the checker of Vue's templates.
import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { Tags } from './tags.ts';

type CamelCase<Text extends string> = Text extends `${infer Head}-${infer Tail}`
  ? `${Head}${Capitalize<CamelCase<Tail>>}`
  : Text;

/** A template's `@arena-end` is checked as the prop `onArenaEnd`. */
type Listeners<Events> = {
  [Name in keyof Events & string as CamelCase<`on-${Name}`>]?: (event: Events[Name]) => void;
};

type Emits<Events> = EmitFn<{ [Name in keyof Events]: [event: Events[Name]] }>;

export type GameProps<Name extends keyof Tags> = Omit<HTMLAttributes, 'lang'> &
  PublicProps &
  Tags[Name]['settings'] &
  Listeners<Tags[Name]['events']>;

type Game<Name extends keyof Tags> = new () => Tags[Name]['element'] & {
  $props: GameProps<Name>;
  $emit: Emits<Tags[Name]['events']>;
};

declare module 'vue' {
  interface GlobalComponents {
    'penalty-arena': Game<'penalty-arena'>;
    'fusion-board': Game<'fusion-board'>;
    'jogadas-machine': Game<'jogadas-machine'>;
  }
}
