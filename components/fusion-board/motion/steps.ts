import { columnOf, type Cell, type Slide } from '../../../party/fusion/rules/board.ts';
import { EGG } from '../../../party/fusion/rules/piece.ts';
import { applyStep, type FallStep, type Step } from '../../../party/fusion/rules/step.ts';
import { rattle } from './blockers.ts';
import { floatingScore, shout } from './captions.ts';
import { radiance, shockwave } from './effects.ts';
import { stageAttack, stageThreat } from './fight.ts';
import { pieceLook } from './looks.ts';
import { stagePower } from './power.ts';
import { collector } from './prizes.ts';
import { cueAt, type Scene } from './scene.ts';
import { centreOf, spotOf, type Sprite } from './sprite.ts';
import { stageFlip, stageShuffle } from './stirs.ts';
import { fallTime, SWAP } from './timing.ts';
import { stageWave } from './wave.ts';

const BOUNCE = 0.11;
const COLUMN_STAGGER = 0.014;
const SPRING = 0.26;

const bothWays = ({ from, to }: Slide): Slide[] => [
  { from: to, to: from },
  { from, to },
];

function swap({ board, script, theatre }: Scene, slide: Slide): number {
  const { tiles } = theatre.easel;
  for (const [sprite, { from, to }] of tiles.move(bothWays(slide))) {
    // The piece that the player holds passes in front.
    const isHeld = from === slide.from;
    if (isHeld) tiles.bringToFront(sprite);
    script.move(sprite, 0, { ...spotOf(board, to), duration: SWAP, ease: 'out' });
    const swell = { scale: isHeld ? 1.18 : 0.86, duration: SWAP / 2 };
    script.move(sprite, 0, swell, { ...swell, scale: 1 });
  }
  return SWAP;
}

/** A swap that matches nothing: the pieces meet and spring back. A blocker only rattles. */
export function stageRefusal(scene: Scene, slide: Slide): number {
  const { tiles, blockers } = scene.theatre.easel;
  for (const { from, to } of bothWays(slide)) {
    const [sprite, blocker] = [tiles.at(from), blockers.at(from)];
    const [home, away] = [spotOf(scene.board, from), spotOf(scene.board, to)];
    const share = blockers.at(to) ? 0.2 : 1;
    const reach = { x: home.x + (away.x - home.x) * share, y: home.y + (away.y - home.y) * share };
    if (blocker) rattle(scene, 0.04, blocker);
    if (!sprite) continue;
    scene.script.move(
      sprite,
      0,
      { ...reach, scale: 1, duration: SWAP, ease: 'out' },
      { ...home, duration: SPRING, ease: 'overshoot' },
    );
  }
  return SWAP + SPRING;
}

function fall(scene: Scene, { falls, drops }: FallStep): number {
  const { board, script } = scene;
  const { tiles } = scene.theatre.easel;
  const columns = [...new Set(drops.map(({ cell }) => columnOf(board, cell)))].sort();
  const drop = (sprite: Sprite, to: Cell): void => {
    const { x, y } = spotOf(board, to);
    script.move(
      sprite,
      Math.max(0, columns.indexOf(x)) * COLUMN_STAGGER,
      { y, duration: fallTime(y - sprite.y), ease: 'in' },
      { y: y - 0.08, duration: BOUNCE / 2, ease: 'out' },
      { y, duration: BOUNCE / 2, ease: 'in' },
    );
  };
  for (const [sprite, { to }] of tiles.move(falls)) drop(sprite, to);
  for (const { cell, piece, fromRow } of drops) {
    // A little higher than its row, so that none of it shows until it moves.
    drop(tiles.add(cell, pieceLook(piece), { x: columnOf(board, cell), y: fromRow - 0.25 }), cell);
  }
  cueAt(scene, fallTime(1), 'land');
  return script.duration;
}

function rescue(scene: Scene, cells: readonly Cell[], points: number): number {
  const { tiles } = scene.theatre.easel;
  const collect = collector(scene);
  for (const cell of cells) {
    const spot = spotOf(scene.board, cell);
    tiles.remove(tiles.take(cell));
    radiance(scene, 0, spot, 3, 0.3);
    floatingScore(scene, 0, spot, points / cells.length);
    collect(0, cell, pieceLook(EGG), (goal) => goal.type === 'eggs');
  }
  cueAt(scene, 0, 'hatch');
  return 0.3;
}

/** Writes a step into the scene's script, and returns the second at which the next may start. */
export function stageStep(scene: Scene, step: Step): number {
  const { board } = scene;
  const { t } = scene.theatre.locale;
  switch (step.type) {
    case 'swap':
      return swap(scene, step);
    case 'clear':
      return stageWave(scene, step);
    case 'fall':
      return fall(scene, step);
    case 'rescue':
      return rescue(scene, step.cells, step.points);
    case 'shuffle':
    case 'remix': {
      const end =
        step.type === 'shuffle'
          ? stageShuffle(scene, step.slides)
          : stageFlip(scene, applyStep(board, step));
      if (step.reason === 'stuck') shout(scene, 0, t.stuck);
      cueAt(scene, 0, 'stir');
      return end;
    }
    case 'power':
      return stagePower(scene, step);
    case 'threat':
      return stageThreat(scene, step);
    case 'attack':
      return stageAttack(scene, step);
    case 'undo':
      cueAt(scene, 0, 'rewind');
      return stageFlip(scene, step.board);
    case 'hint':
      for (const { to } of bothWays(step)) shockwave(scene, 0, spotOf(board, to), 'light', 2);
      cueAt(scene, 0, 'hatch');
      return 0.1;
    case 'turbo':
      shockwave(scene, 0, centreOf(board), 'light', board.columns);
      shout(scene, 0, t.turbo);
      cueAt(scene, 0, 'summon');
      return 0.1;
    case 'revive':
      shout(scene, 0, t.extraMoves(step.moves));
      cueAt(scene, 0, 'hatch');
      return 0.2;
    case 'bonus':
      radiance(scene, 0, centreOf(board), 6, 0.7);
      shout(scene, 0, t.spareMoves(step.moves));
      floatingScore(scene, 0.15, centreOf(board), step.points);
      cueAt(scene, 0, 'summon');
      return 0.95;
  }
}
