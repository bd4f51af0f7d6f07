import { scatter } from '../../core/art/light.ts';
import { POSES, type Pose } from '../art/pose.ts';
import { SPOT } from '../art/stadium.ts';
import { BEATS } from './beats.ts';
import { Puppeteer } from './puppet.ts';
import { EASE, Score } from './score.ts';
import type { Shot } from './shot.ts';
import { choreographVip } from './vip-scenes.ts';

export { BEATS };

export type Finale = 'won' | 'lost' | 'level';

export const HANDFULS = Array.from({ length: 8 }, (_, i) => i);
/** The ball's size on the spot, where it is nearer to us than in the goal. */
export const NEAR = 1.3;

const { strike, impact, tableau, end } = BEATS;
const flight = impact - strike;

/** Where the keeper ends up, once the ball has stopped. */
function aftermath({ stoppedBy, stretch }: Shot): Pose {
  if (stoppedBy === 'net') return { ...POSES.beaten, x: stretch.x * (stretch.lean ? 1.6 : 1) };
  if (stoppedBy === 'wall') return { ...POSES.celebrating, x: stretch.x };
  return { ...POSES.gathering, x: stretch.x * 2.6 };
}

function dive(score: Score, shot: Shot): void {
  const { stretch } = shot;
  const scored = shot.stoppedBy === 'net';
  if (scored) score.layer('shocked', { opacity: 0 }).move(impact, 0, { width: shot.side || 1 });
  new Puppeteer(score)
    .feel(0.35, 'straining')
    .pose(0.35, 0.45, shot.walled ? stretch : POSES.crouching, EASE.inOut)
    .pose(strike, flight, stretch, EASE.sharplyOut)
    .feel(impact, scored ? 'shocked' : 'happy')
    .pose(tableau, 0.4, aftermath(shot), EASE.windUp)
    .feel(tableau + 0.25, scored ? 'sad' : 'happy');
  if (stretch.lean === 0) return;
  score
    .layer('slipstream', { y: stretch.y, width: -Math.sign(stretch.lean), opacity: 0 })
    .move(strike, flight, { x: stretch.x })
    .fade(strike, flight, 1)
    .fade(tableau, 0.15, 0);
}

/** The trail and the ball turn about the spot as they leave it, which bends the flight. */
function shoot(score: Score, { target, side, stoppedBy }: Shot): void {
  const [x, y] = [target[0] - SPOT.x, target[1] - SPOT.y];
  const bent = { ...SPOT, turn: (side || 0.5) * 24 };
  score.layer('spot').fade(strike, 0.1, 0);
  score.layer('swerve', bent).move(strike, flight, { turn: 0 });
  score
    .layer('trail', { ...bent, size: 0, opacity: 0 })
    .fade(strike, 0, 1)
    .move(strike, flight, { turn: 0, size: 1 })
    .fade(tableau, 0.3, 0);
  score
    .layer('burst', { x: target[0], y: target[1], size: 0.4, opacity: 0 })
    .move(impact, 0.12, { size: 1 })
    .fade(impact, 0.12, 1)
    .move(tableau, 0.3, { size: 0.4 })
    .fade(tableau, 0.3, 0);

  const ball = score
    .layer('ball', { size: NEAR, turn: -bent.turn })
    .move(strike, flight, { x, y, size: 1.12, turn: 720 });
  if (stoppedBy === 'gloves') {
    ball.fade(impact, 0, 0);
    score.layer('held').fade(impact, 0, 1);
    return;
  }
  const [floor, size] = stoppedBy === 'wall' ? [y + 112, 1.22] : [y + 68, 0.92];
  ball
    .move(tableau, 0.26, { x: x * 0.86, y: floor, size, turn: 900 }, EASE.in)
    .move(tableau + 0.26, 0.14, { x: x * 0.78, y: floor - 17, turn: 990 })
    .move(tableau + 0.4, 0.14, { x: x * 0.7, y: floor, turn: 1080 }, EASE.in);
  if (stoppedBy !== 'net') return;
  score.layer('net').fade(impact, 0.12, 0).fade(tableau, 0.3, 1);
  score.layer('bulge', { opacity: 0 }).fade(impact, 0.12, 1).fade(tableau, 0.3, 0);
}

/** The crowd jumps and its cameras flash, from `at` to the end of the score. */
function cheer(score: Score, at: number): void {
  const hop = (score.seconds - at) / 8;
  for (let i = 0; i < 8; i += 2) {
    const [up, down] = [at + i * hop, at + (i + 1) * hop];
    score.layer('crowd').move(up, hop, { y: -4 }).move(down, hop, { y: 0 }, EASE.in);
    score
      .layer('flashes', { opacity: 0 })
      .fade(up, hop / 4, 1)
      .fade(up + hop / 4, hop, 0);
  }
}

/** Paper is thrown up from behind the headline, and then drifts down. */
function throwConfetti(score: Score, at: number): void {
  const [rise, seconds] = [0.45, score.seconds - at];
  for (const i of HANDFULS) {
    const [x, y, spin] = [(i - 3.5) * 46, 60 - scatter(i + 60) * 170, i % 2 ? 1 : -1];
    score
      .layer(`confetti-${i}`, { y: 76, size: 0.2, opacity: 0 })
      .fade(at, 0, 1)
      .move(at, rise, { x, y, size: 1, turn: spin * 110 }, EASE.sharplyOut)
      .move(at + rise, seconds - rise, { y: y + 90, turn: spin * 200 }, EASE.in)
      .fade(at + seconds * 0.75, seconds * 0.25, 0);
  }
}

function shout(score: Score, at: number, y: number): void {
  score
    .layer('headline', { y, size: 0, opacity: 0 })
    .fade(at, 0, 1)
    .move(at, 0.35, { size: 1 }, EASE.pop);
}

/** `joyful` is whether the kick went the viewer's way. */
export function choreographKick(shot: Shot, joyful: boolean): Score {
  const score = new Score(end);
  score.layer('veil', { opacity: 0 }).fade(0.2, 0.45, 0.75).fade(strike, flight, 0);
  dive(score, shot);
  shoot(score, shot);
  choreographVip(score, shot);
  shout(score, impact, 80);
  cheer(score, impact);
  if (joyful) throwConfetti(score, impact);
  return score;
}

/** The end of a match: the viewer's own keeper takes the news. */
export function choreographFinale(finale: Finale): Score {
  const score = new Score(2.6);
  const keeper = new Puppeteer(score);
  shout(score, 0, 66);
  if (finale === 'lost') keeper.feel(0, 'sad').pose(0, 0.5, POSES.beaten);
  if (finale === 'won') {
    keeper.feel(0, 'happy');
    for (let beat = 0; beat < 7; beat++) {
      if (beat % 2) keeper.pose(beat * 0.36, 0.36, POSES.waiting, EASE.in);
      else keeper.pose(beat * 0.36, 0.36, POSES.celebrating);
    }
    cheer(score, 0);
    throwConfetti(score, 0);
  }
  return score;
}
