import { MAX_SIDE, type Board } from './board.ts';
import type { Boss } from './boss.ts';
import type { Goal, GoalProgress } from './goal.ts';
import { landedEggs } from './gravity.ts';
import type { Kit } from './kit.ts';
import { hasRoom } from './opening.ts';
import { chained, EGG, gem, rock, type Element, type Piece } from './piece.ts';

/** With fewer, cascades run on and on, and a board with a move cannot always be dealt. */
export const MIN_ELEMENTS = 4;

/** What a stage can introduce. */
export const IDEAS = [
  'score',
  'collect',
  'ice',
  'eggs',
  'holes',
  'rocks',
  'kit-b',
  'boss',
  'thick-ice',
  'two-goals',
  'six-elements',
  'four-elements',
  'chains',
  'hard-rocks',
  'islands',
  'boss-freeze',
  'buried-eggs',
  'three-goals',
  'sprint',
  'bridges',
  'vault',
  'cage',
  'boss-chain',
  'maze',
  'siege',
] as const;

export type Idea = (typeof IDEAS)[number];

/** The goals that take their target from the layout or the boss. */
type Counted = 'ice' | 'eggs' | 'rocks' | 'boss';

export type StageGoal = Exclude<Goal, { type: Counted }> | { readonly type: Counted };

export interface Stage {
  /** Its place in the campaign, from 1. */
  readonly id: number;
  /**
   * A string for each row: `.` a plain cell, `#` a hole, `1` or `2` layers of ice, `o` an egg,
   * `x` or `X` a rock of one or two hits, `c` a chained gem.
   */
  readonly layout: readonly string[];
  readonly elements: readonly Element[];
  readonly moves: number;
  /** Meeting them all wins. */
  readonly goals: readonly StageGoal[];
  /** The scores for two and for three stars. */
  readonly starScores: readonly [number, number];
  readonly kit: Kit;
  /** With the goal `boss`, and only then. */
  readonly boss?: Boss | undefined;
  /** What is new in it. The board explains that in a short note. */
  readonly idea?: Idea | undefined;
}

const MARKED: Readonly<Record<string, Piece>> = {
  o: EGG,
  x: rock(1),
  X: rock(2),
  c: chained('fire'),
};

/** A layout's board before the deal: all its gems are alike. */
export function blankBoard(layout: readonly string[]): Board {
  const marks = layout.join('').split('');
  return {
    rows: layout.length,
    columns: layout[0]?.length ?? 0,
    holes: marks.map((mark) => mark === '#'),
    pieces: marks.map((mark) => (mark === '#' ? null : (MARKED[mark] ?? gem('fire')))),
    ice: marks.map((mark) => Number(mark) || 0),
  };
}

function stockOf({ layout, boss }: Stage): Record<Counted, number> {
  const { ice, pieces } = blankBoard(layout);
  return {
    ice: ice.reduce((sum, layers) => sum + layers, 0),
    eggs: pieces.filter((piece) => piece === EGG).length,
    rocks: pieces.filter((piece) => piece?.kind === 'rock').length,
    boss: boss?.health ?? 0,
  };
}

/** A stage's goals before the first move. */
export function goalsOf(stage: Stage): GoalProgress[] {
  const stock = stockOf(stage);
  const { weakness = 'fire' } = stage.boss ?? {};
  return stage.goals.map((goal) => {
    if ('target' in goal) return { ...goal, done: 0 };
    const { type } = goal;
    const target = stock[type];
    return type === 'boss' ? { type, weakness, target, done: 0 } : { type, target, done: 0 };
  });
}

function layoutFlaw(layout: readonly string[]): string | undefined {
  const board = blankBoard(layout);
  if (board.rows > MAX_SIDE || board.columns > MAX_SIDE) {
    return `A layout is at most ${MAX_SIDE} by ${MAX_SIDE}.`;
  }
  if (layout.some((row) => row.length !== board.columns)) return 'Rows differ in length.';
  if (layout.some((row) => /[^.#12oxXc]/.test(row)))
    return 'A layout is drawn with . # 1 2 o x X and c.';
  if (landedEggs(board).length > 0) return 'An egg starts at the bottom of its column.';
  return hasRoom(board) ? undefined : 'The layout is too cramped to always have a move.';
}

/** Why a stage cannot be played, if it cannot. The engine relies on there being no reason. */
export function stageFlaw(stage: Stage): string | undefined {
  const { layout, elements, starScores, boss } = stage;
  if (new Set(elements).size < Math.max(MIN_ELEMENTS, elements.length)) {
    return `A stage has at least ${MIN_ELEMENTS} elements, each named once.`;
  }
  for (const goal of goalsOf(stage)) {
    if (goal.target === 0) return `The stage has no ${goal.type} for its goal.`;
    if (goal.type === 'collect' && !elements.includes(goal.element)) {
      return `The stage never drops ${goal.element}.`;
    }
  }
  if (boss && stage.goals.filter(({ type }) => type === 'boss').length !== 1) {
    return 'A stage with a boss has one goal to beat it.';
  }
  if (boss && !elements.includes(boss.weakness)) return `The stage never drops ${boss.weakness}.`;
  if (starScores[0] >= starScores[1]) return 'Three stars must take more points than two.';
  return layoutFlaw(layout);
}
