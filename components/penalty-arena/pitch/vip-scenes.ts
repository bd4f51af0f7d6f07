/** What each VIP card adds to a kick: its layers, and how they move. */
import { scatter } from '../../core/art/light.ts';
import { rays, reticle } from '../art/effects.ts';
import { SPOT } from '../art/stadium.ts';
import { brick, BRICKS, ROWS, type Brick } from '../art/wall.ts';
import { BEATS } from './beats.ts';
import { unlit } from './layer.ts';
import { EASE, type Score } from './score.ts';
import type { Shot } from './shot.ts';

const COURSES = Array.from({ length: ROWS }, (_, row) => row);

/** The bricks that a Gol de Ouro knocks out. */
const breach = ({ stoppedBy, target }: Shot): Brick[] =>
  BRICKS.filter(({ x, y }) => stoppedBy === 'net' && Math.hypot(x - target[0], y - target[1]) < 52);

export function wallLayers(shot: Shot): unknown {
  const loose = breach(shot);
  const course = (row: number): unknown =>
    BRICKS.filter((it) => it.row === row && !loose.includes(it)).map((it) => brick(it));
  return [
    COURSES.map((row) => unlit(`course-${row}`, course(row))),
    loose.map((it, i) => unlit(`brick-${i}`, brick(it, true))),
  ];
}

export const lightLayers = ({ golden, nightVision }: Shot): unknown => [
  golden ? unlit('rays', rays()) : undefined,
  nightVision ? unlit('reticle', reticle()) : undefined,
];

function raiseWall(score: Score, shot: Shot): void {
  const lay = (name: string, { row = 0, x = 0, y = 0 }): ReturnType<Score['layer']> =>
    score
      .layer(name, { x, y: y - 70, opacity: 0 })
      .fade(0.12 + row * 0.08, 0.08, 1)
      .move(0.12 + row * 0.08, 0.24, { y }, EASE.in);
  for (const row of COURSES) {
    lay(`course-${row}`, { row })
      .move(BEATS.impact, 0.05, { x: (row % 2 ? 1 : -1) * row * 0.6 })
      .move(BEATS.impact + 0.05, 0.3, { x: 0 }, EASE.pop);
  }
  for (const [i, it] of breach(shot).entries()) {
    const [across, down] = [it.x - shot.target[0], it.y - shot.target[1]];
    const flung = { x: it.x + across * 2.2, y: it.y + down * 2 + 40, turn: scatter(i) * 240 - 120 };
    lay(`brick-${i}`, it)
      .move(BEATS.impact, 0.9, flung)
      .fade(BEATS.impact + 0.4, 0.4, 0);
  }
}

export function choreographVip(score: Score, shot: Shot): void {
  const { strike, impact, end } = BEATS;
  const [x, y] = shot.target;
  if (shot.walled) raiseWall(score, shot);
  if (shot.golden) {
    score.layer('gilding', { opacity: 0 }).fade(0.2, 0.3, 1);
    score
      .layer('rays', { ...SPOT, size: 0.05, opacity: 0 })
      .fade(0.15, 0.65, 1)
      .move(0.15, strike - 0.15, { size: 0.75, turn: 30 })
      .move(strike, impact - strike, { x, y, turn: 60 })
      .move(impact, end - impact, { turn: 90 }, EASE.none)
      .fade(impact, end - impact, 0);
  }
  if (shot.nightVision) {
    score.layer('goggles', { opacity: 0 }).fade(0, 0.15, 1);
    score
      .layer('reticle', { x, y, size: 3, opacity: 0 })
      .fade(0.15, 0.5, 1)
      .move(0.15, 0.65, { size: 1, turn: 90 })
      .fade(strike, impact - strike, 0);
  }
}
