/** The pitch's layers, from the sky to the headline. All that moves them is a score. */
import { html, nothing, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { ball } from '../../core/art/ball.ts';
import { KEEPER_KITS } from '../../core/art/cosmetics.ts';
import { oval } from '../../core/art/geometry.ts';
import { burst } from '../../core/art/light.ts';
import { flat } from '../../core/art/paint.ts';
import { confetti, slipstream, trail } from '../art/effects.ts';
import { goalShade, net, posts } from '../art/goal.ts';
import type { Looks } from '../art/looks.ts';
import { GOLD, KITS, SKY, type Team } from '../art/palette.ts';
import { crowd, flashes, ground, sky, SPOT } from '../art/stadium.ts';
import { HANDFULS, NEAR } from './choreography.ts';
import { drawing, layer, unlit } from './layer.ts';
import { puppet } from './puppet.ts';
import type { Shot } from './shot.ts';
import { lightLayers, wallLayers } from './vip-scenes.ts';

export interface Scene {
  keeper: Team;
  looks: Looks;
  shot: Shot | undefined;
  hasBall: boolean;
  headline: unknown;
}

const scenery = (): unknown => [
  drawing(sky()),
  layer('crowd', drawing(crowd())),
  drawing([ground(), goalShade()]),
  unlit('flashes', flashes()),
];

function streaks(shot: Shot): unknown {
  const colour = shot.stoppedBy === 'net' || shot.golden ? GOLD : SKY;
  const tip = [shot.target[0] - SPOT.x, shot.target[1] - SPOT.y] as const;
  return [
    lightLayers(shot),
    unlit('trail', trail(tip, (shot.side || 0.5) * 26, colour)),
    unlit('burst', burst(colour)),
  ];
}

const ballOnTheSpot = (leather: string | undefined): unknown => [
  layer('spot', drawing(flat(oval(SPOT.x + 1, SPOT.y + 18, 16, 4), '#032a14', 0.35))),
  layer(
    'swerve',
    layer('ball', [drawing(ball(leather)), unlit('gilding', ball('golden'))], { size: NEAR }),
    SPOT,
  ),
];

/** What every kick needs is there before it, so that its first frame has little to paint. */
export function scene({ keeper, looks, shot, hasBall, headline }: Scene): TemplateResult {
  const kit = looks[keeper]?.kit ?? '';
  const leather = looks[keeper === 'you' ? 'opponent' : 'you']?.ball;
  return html`
    ${guard([], scenery)}
    <div data-layer="veil" class="unlit veil ${shot?.nightVision ? 'green' : ''}"></div>
    ${guard([], () => layer('net', drawing(net())))}
    ${guard([shot], () => (shot?.stoppedBy === 'net' ? unlit('bulge', net(shot.target)) : nothing))}
    ${guard([shot], () => (shot?.walled ? wallLayers(shot) : nothing))}
    ${guard([], () => [drawing(posts()), unlit('slipstream', slipstream())])}
    ${guard([shot], () => (shot ? streaks(shot) : nothing))}
    <div class="keeper">
      ${guard([keeper, kit, leather], () => puppet({ ...KITS[keeper], ...KEEPER_KITS[kit] }, leather))}
    </div>
    ${guard([hasBall, leather], () => (hasBall ? ballOnTheSpot(leather) : nothing))}
    ${guard([], () => HANDFULS.map((i) => unlit(`confetti-${i}`, confetti(i))))}
    ${unlit('headline', headline)}
  `;
}
