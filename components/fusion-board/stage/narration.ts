import { columnOf, rowOf, type Board, type Cell } from '../../../party/fusion/rules/board.ts';
import { pointsOf, type Step } from '../../../party/fusion/rules/step.ts';
import type { RunView } from '../../../party/fusion/rules/view.ts';
import type { Locale } from '../../core/locale.ts';
import { describeGoals } from '../goals.ts';
import type { RunFrame } from '../run-controller.ts';
import { strings as gameStrings } from '../strings.ts';
import type { Strings } from './strings.ts';

const places = (board: Board, cells: readonly Cell[], t: Strings): string =>
  cells.map((cell) => t.place(rowOf(board, cell) + 1, columnOf(board, cell) + 1)).join('; ');

/** What a step did that the counters will not tell. */
function events(step: Step, board: Board, t: Strings): string[] {
  switch (step.type) {
    case 'clear':
      return step.matches.flatMap(({ fusion }) => (fusion ? [t.fused[fusion.piece.kind]] : []));
    case 'power':
      return [t.power(step.cells.length)];
    case 'attack':
      if (step.cells.length === 0) return [t.missed];
      return [`${t.attacks[step.attack]} ${places(board, step.cells, t)}.`];
    case 'shuffle':
    case 'remix':
      return [step.reason === 'stuck' ? t.stuck : t.stirred];
    case 'undo':
      return [t.undone];
    default:
      return [];
  }
}

function outcome({ view, steps }: RunFrame, words: Locale<Strings>): string[] {
  const { t } = words;
  const points = steps.reduce((sum, step) => sum + pointsOf(step), 0);
  const waves = steps.filter((step) => step.type === 'clear');
  const freed = waves.flatMap(({ struck }) => struck).filter(({ left }) => left?.kind === 'gem');
  return [
    points > 0 ? t.scored(words.number(points)) : '',
    waves.length > 1 ? t.waves(waves.length) : '',
    freed.length > 0 ? t.freed(freed.length) : '',
    ...new Set(steps.flatMap((step) => events(step, view.board, t))),
  ];
}

function menace({ boss, board, status }: RunView, words: Locale<Strings>): string[] {
  const { t } = words;
  if (!boss || status.type !== 'playing') return [];
  const { attack, movesToAttack, threatened, weakness } = boss;
  return [
    t.weakness(words.of(gameStrings).elements[weakness]),
    movesToAttack > 1 ? t.countdown(movesToAttack) : '',
    threatened.length > 0 ? `${t.threats[attack]} ${places(board, threatened, t)}.` : '',
  ];
}

/** A turn for assistive technology, which gets the room's figures at once, not step by step. */
export function narrate(frame: RunFrame, words: Locale<Strings>): string {
  const { t } = words;
  const { movesLeft, score, goals } = frame.view;
  return [
    ...outcome(frame, words),
    `${t.moves}: ${movesLeft}. ${t.score}: ${words.number(score)}.`,
    goals.length > 0 ? `${describeGoals(goals, words)}.` : '',
    ...menace(frame.view, words),
  ]
    .filter(Boolean)
    .join(' ');
}
