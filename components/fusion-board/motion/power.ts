import type { Cell } from '../../../party/fusion/rules/board.ts';
import type { Element } from '../../../party/fusion/rules/piece.ts';
import type { ClearStep, PowerStep } from '../../../party/fusion/rules/step.ts';
import { shout } from './captions.ts';
import { degreesOf, radiance, ray, shake, shockwave } from './effects.ts';
import { cometLook, orbLook } from './looks.ts';
import { cueAt, flash, type Scene } from './scene.ts';
import { spotOf, type Spot } from './sprite.ts';

const MOST_MORSELS = 4;
const GATHER = 0.4;
const FLIGHT = 0.28;
const STAGGER = 0.045;

/** These powers send a ray to each piece. The others land one comet, and spread from there. */
const RADIANT: readonly Element[] = ['light', 'shadow'];

/** On a board that is shown without its dragon, the power comes from the tray. */
const homeOf = ({ theatre }: Scene): Spot => theatre.companion ?? { x: 0, y: -1 };

/** The pieces that charge the dragon fly to it. */
export function stageFeeding(scene: Scene, step: ClearStep, hit: (cell: Cell) => number): void {
  const { companion, theatre, board } = scene;
  if (!companion || !theatre.companion || companion.charge === companion.capacity) return;
  const morsels = step.cleared.filter(({ piece }) => piece.element === companion.food);
  morsels.slice(0, MOST_MORSELS).forEach(({ cell }, i) => {
    flash(
      scene,
      hit(cell),
      orbLook(companion.food),
      { ...spotOf(board, cell), scale: 0.2 },
      { scale: 0.7, duration: 0.08 + i * 0.03, ease: 'out' },
      { ...homeOf(scene), scale: 0.4, duration: FLIGHT, ease: 'in' },
    );
  });
}

/** The dragon gathers its power and hurls it. The pieces stay swollen for the wave that bursts them. */
export function stagePower(scene: Scene, { element, cells }: PowerStep): number {
  const { board, script, theatre } = scene;
  const home = homeOf(scene);
  const aim = spotOf(board, cells[0] ?? 0);
  const isRadiant = RADIANT.includes(element);
  const lands = GATHER + FLIGHT;

  radiance(scene, 0, home, 2.6, GATHER);
  const swell = { scale: 1.8, duration: GATHER, ease: 'out' } as const;
  flash(scene, 0, orbLook(element), { ...home, scale: 0.2 }, swell, { scale: 0, duration: FLIGHT });
  shout(scene, 0, `${theatre.locale.t.powers[element]}!`);
  cueAt(scene, 0, 'summon');
  cueAt(scene, GATHER, 'sweep');
  if (!isRadiant) {
    const launch = { ...home, rotation: degreesOf(home, aim), scale: 0.9 };
    const dive = { ...aim, scale: 1.8, duration: FLIGHT, ease: 'in' } as const;
    flash(scene, GATHER, cometLook(element), launch, dive);
    shockwave(scene, lands, aim, element, element === 'fire' ? 3.6 : 2);
  }
  cells.forEach((cell, i) => {
    const [spot, sprite] = [spotOf(board, cell), theatre.easel.tiles.at(cell)];
    const time = lands + i * STAGGER;
    if (isRadiant) ray(scene, time - FLIGHT, home, spot, element, { seconds: FLIGHT });
    else if (i > 0) ray(scene, lands, aim, spot, element, { seconds: i * STAGGER, thickness: 0.7 });
    shockwave(scene, time, spot, element, 1.3);
    if (sprite) script.move(sprite, time, { scale: 1.25, duration: 0.1, ease: 'out' });
  });
  shake(scene, lands, 2 + cells.length);
  cueAt(scene, lands, 'boom');
  return lands + cells.length * STAGGER + 0.12;
}
