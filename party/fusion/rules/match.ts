import { elementAt, holds, type Board, type Cell, type Placed } from './board.ts';
import { isFixed, type Dragon, type Element, type Line } from './piece.ts';
import type { Match } from './step.ts';
import { pick } from './stream.ts';

/** Three or more of one element, side by side. */
interface Streak {
  readonly element: Element;
  readonly line: Line;
  readonly cells: readonly Cell[];
}

/** Adds the streaks of the row or column that starts at `first`. */
function scan(board: Board, line: Line, first: Cell, streaks: Streak[]): void {
  const stride = line === 'row' ? 1 : board.columns;
  const length = line === 'row' ? board.columns : board.rows;
  // Any three in a row cover one of every third position, so the others are skipped.
  for (let probe = 2, end = 0; probe < length; probe = Math.max(probe + 3, end + 2)) {
    const element = elementAt(board, first + probe * stride);
    if (element === null) continue;
    let start = probe;
    end = probe + 1;
    while (start > 0 && holds(board, first + (start - 1) * stride, element)) start--;
    while (end < length && holds(board, first + end * stride, element)) end++;
    if (end - start < 3) continue;
    const cells: Cell[] = [];
    for (let i = start; i < end; i++) cells.push(first + i * stride);
    streaks.push({ element, line, cells });
  }
}

function findStreaks(board: Board): Streak[] {
  const streaks: Streak[] = [];
  for (let row = 0; row < board.rows; row++) scan(board, 'row', row * board.columns, streaks);
  for (let column = 0; column < board.columns; column++) scan(board, 'column', column, streaks);
  return streaks;
}

const cross = (a: Streak, b: Streak): boolean => a.cells.some((cell) => b.cells.includes(cell));

/** Gathers the streaks that cross, directly or through others. */
function clusters(streaks: readonly Streak[]): Streak[][] {
  if (streaks.length < 2) return streaks.map((streak) => [streak]);
  const waiting = new Set(streaks);
  const groups: Streak[][] = [];
  for (const first of waiting) {
    waiting.delete(first);
    const group = [first];
    for (const member of group) {
      for (const other of waiting) {
        if (cross(member, other) && waiting.delete(other)) group.push(other);
      }
    }
    groups.push(group);
  }
  return groups;
}

function dragonOf(group: readonly Streak[]): Dragon | null {
  const { element, line, cells } = pick(group, 0);
  if (group.some((streak) => streak.cells.length >= 5)) return { kind: 'elder', element };
  if (group.length > 1) return { kind: 'drake', element };
  return cells.length === 4 ? { kind: 'hatchling', element, clears: line } : null;
}

function matchOf(board: Board, group: readonly Streak[], swapped: readonly Cell[]): Match {
  const { element, cells: first } = pick(group, 0);
  const piece = dragonOf(group);
  if (!piece) return { element, cells: first, fusion: null };

  const all = group.flatMap((streak) => streak.cells);
  const sites = [
    ...swapped.filter((landing) => all.includes(landing)),
    ...all.filter((crossing, i) => all.indexOf(crossing) < i),
    pick(first, first.length >> 1),
    ...all,
  ];
  // Some piece moved to make this match, so one of its cells has no chain.
  const cell = pick(
    sites.filter((site) => !isFixed(board.pieces[site])),
    0,
  );
  const fusion: Placed<Dragon> = { cell, piece };
  return { element, cells: [...new Set(all)], fusion };
}

/**
 * Every match on a board. A dragon is born in a swapped cell if its match has one; otherwise
 * where two lines cross; otherwise in the middle of its line. It is never born on a chain.
 */
export function findMatches(board: Board, swapped: readonly Cell[] = []): Match[] {
  const streaks = findStreaks(board);
  return clusters(streaks).map((group) => matchOf(board, group, swapped));
}
