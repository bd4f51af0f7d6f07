import type { Cell } from '../../../party/fusion/rules/board.ts';
import { damageOf } from '../../../party/fusion/rules/goal.ts';
import type { Element } from '../../../party/fusion/rules/piece.ts';
import { applyStep } from '../../../party/fusion/rules/step.ts';
import type {
  Attack,
  AttackStep,
  ClearStep,
  ThreatStep,
} from '../../../party/fusion/rules/step.ts';
import { float } from './captions.ts';
import { debris, degreesOf, ray, shake, shockwave, sparks } from './effects.ts';
import { cometLook, iceLook, LINKS, orbLook, pieceLook, RUBBLE, SPLINTERS } from './looks.ts';
import { cueAt, flash, type Scene } from './scene.ts';
import { centreOf, spotOf, type Spot } from './sprite.ts';

const MOST_ORBS = 10;
const THROW = 0.3;

const ATTACKS = {
  freeze: { element: 'water', dust: SPLINTERS },
  chain: { element: 'shadow', dust: LINKS },
  rock: { element: 'fire', dust: RUBBLE },
} satisfies Record<Attack, { element: Element; dust: unknown }>;

/** A board that is shown without its boss is attacked from the tray. */
const bossOf = ({ theatre, board }: Scene): Spot => theatre.boss ?? { ...centreOf(board), y: -1 };

/** The pieces of a wave fly at the boss. Those of its weakness are larger, and so is the figure. */
export function stageHits(scene: Scene, step: ClearStep, hit: (cell: Cell) => number): void {
  const goal = scene.goals.find((each) => each.type === 'boss');
  if (!goal || goal.done >= goal.target) return;
  const boss = bossOf(scene);
  const blows = step.cleared.filter(({ cell }) => !step.cracked.includes(cell));
  const landings = blows.slice(0, MOST_ORBS).flatMap(({ cell, piece: { element } }, i) => {
    if (!element) return [];
    const scale = element === goal.weakness ? 1.4 : 0.8;
    const end = flash(
      scene,
      hit(cell),
      orbLook(element),
      { ...spotOf(scene.board, cell), scale: 0.3 },
      { scale, duration: 0.08 + i * 0.02, ease: 'out' },
      { ...boss, duration: 0.26, ease: 'in' },
    );
    sparks(scene, end, { x: boss.x + Math.random() - 0.5, y: boss.y }, element);
    return end;
  });
  if (landings.length === 0) return;
  const first = Math.min(...landings);
  const isWeak = blows.some(({ piece }) => piece.element === goal.weakness);
  const damage = `-${damageOf(step, goal.weakness)}`;
  float(scene, first, { ...boss, y: boss.y + 0.4 }, damage, '#ff8a9c', isWeak ? 0.85 : 0.55);
  cueAt(scene, first, 'hit');
}

/** The boss takes aim. The marks that stay are the grid's. */
export function stageThreat(scene: Scene, { attack, cells }: ThreatStep): number {
  for (const cell of cells) {
    const spot = spotOf(scene.board, cell);
    ray(scene, 0, bossOf(scene), spot, ATTACKS[attack].element, { thickness: 0.12 });
  }
  cueAt(scene, 0, 'warn');
  return 0.2;
}

export function stageAttack(scene: Scene, step: AttackStep): number {
  const { board, script, theatre } = scene;
  const { easel } = theatre;
  const { element, dust } = ATTACKS[step.attack];
  const after = applyStep(board, step);
  const boss = bossOf(scene);
  const land = (cell: Cell, time: number): void => {
    const [spot, piece] = [spotOf(board, cell), after.pieces[cell]];
    const isIce = step.attack === 'freeze' || !piece;
    const [from, to] = isIce ? [easel.ice, easel.ice] : [easel.tiles, easel.blockers];
    const old = from.take(cell);
    const look = isIce ? iceLook(after.ice[cell] ?? 1) : pieceLook(piece);
    const sprite = to.add(cell, look, { ...spot, scale: 1.6, opacity: 0 });
    script.move(sprite, time, { opacity: 1, duration: 0 }, { scale: 1, duration: 0.1, ease: 'in' });
    script.at(time, () => from.remove(old));
    debris(scene, time + 0.08, spot, dust);
    shake(scene, time + 0.08, 4);
    cueAt(scene, time, 'boom');
  };
  const ends = [...step.cells, ...step.parried].map((cell, i) => {
    const spot = spotOf(board, cell);
    const time = flash(
      scene,
      0.15 + i * 0.09,
      cometLook(element),
      { ...boss, rotation: degreesOf(boss, spot), scale: 0.4 },
      { ...spot, scale: 1.1, duration: THROW, ease: 'in' },
    );
    if (step.cells.includes(cell)) land(cell, time);
    else {
      shockwave(scene, time, spot, 'light', 1.6);
      float(scene, time, spot, theatre.locale.t.parried, '#b5ee5c', 0.42);
      cueAt(scene, time, 'snap');
    }
    return time + 0.15;
  });
  cueAt(scene, 0.1, 'sweep');
  return Math.max(0, ...ends);
}
