import type { Goal } from '../../../party/fusion/rules/goal.ts';
import type { Piece } from '../../../party/fusion/rules/piece.ts';
import { bossGoalArt, chainArt, rockArt } from './blockers.ts';
import { dragonTileArt, tileGradients } from './dragon-tiles.ts';
import type { Art } from './drawing.ts';
import { gemArt, gemGradients } from './gems.ts';
import { eggArt, iceGoalArt, propGradients, trophyArt } from './props.ts';

/** All the gradients that pieces, goals and props refer to. */
export const pieceGradients: Art = [gemGradients, propGradients, tileGradients];

export function pieceArt(piece: Piece): Art {
  if (piece.kind === 'egg') return eggArt;
  if (piece.kind === 'rock') return rockArt(piece.hits);
  if (piece.kind === 'chained') return [gemArt(piece.element), chainArt];
  return piece.kind === 'gem' ? gemArt(piece.element) : dragonTileArt(piece);
}

export function goalArt(goal: Goal): Art {
  if (goal.type === 'collect') return gemArt(goal.element);
  return { score: trophyArt, ice: iceGoalArt, eggs: eggArt, rocks: rockArt(2), boss: bossGoalArt }[
    goal.type
  ];
}
