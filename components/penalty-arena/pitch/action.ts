/** Draws the moving layers of the pitch from one frame. */
import { nothing, svg, type SVGTemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { oval } from '../../core/art/geometry.ts';
import { flat } from '../../core/art/paint.ts';
import { ball } from '../../core/art/ball.ts';
import { rays, reticle, slipstream, trail } from '../art/effects.ts';
import { net, posts } from '../art/goal.ts';
import { keeper, keeperShadow } from '../art/keeper.ts';
import { burst } from '../../core/art/light.ts';
import { GOLD, SKY, type Team } from '../art/palette.ts';
import { SPOT } from '../art/stadium.ts';
import { wall } from '../art/wall.ts';
import type { Frame } from './frame.ts';
import type { Shot } from './shot.ts';

/** The ball's size on the spot, where it is nearer to us than in the goal. */
const NEAR = 1.3;

export function goal({ bulge, vip, breach }: Frame, shot: Shot | undefined): SVGTemplateResult {
  return svg`
    <g opacity=${1 - bulge}>${guard([], () => net())}</g>
    <g opacity=${bulge}>${guard([shot], () => shot && net(shot.target))}</g>
    ${shot?.walled ? wall(vip, breach, shot.target[0]) : nothing}${guard([], posts)}`;
}

export const restingBall = (): SVGTemplateResult => svg`
  <g transform="translate(${SPOT.x} ${SPOT.y}) scale(${NEAR})">
    ${flat(oval(1, 14, 12, 3), '#032a14', 0.35)}${ball()}
  </g>`;

/** The trail and the ball turn about the spot as they grow out of it, which bends the flight. */
function flyingBall(frame: Frame, shot: Shot): SVGTemplateResult {
  const { flight, fall, flash } = frame;
  const [x, y] = [shot.target[0] - SPOT.x, shot.target[1] - SPOT.y];
  const bend = shot.side || 0.5;
  const rebound = shot.stoppedBy === 'wall';
  const drop = (rebound ? 112 : 68) * fall;
  const size = NEAR - 0.18 * flight + (rebound ? 0.1 : -0.2) * fall;
  const colour = shot.stoppedBy === 'net' || shot.golden ? GOLD : SKY;
  const held = shot.stoppedBy === 'gloves' && flight === 1;
  return svg`
    <g transform="translate(${SPOT.x} ${SPOT.y}) rotate(${bend * 24 * (1 - flight)})">
      <g opacity=${frame.trail} transform="scale(${flight})">
        ${guard([shot], () => trail([x, y], bend * 26, colour))}
      </g>
      <g transform="translate(${x * flight} ${y * flight})">
        <g opacity=${flash} transform="scale(${0.4 + flash * 0.6})">
          ${guard([shot], () => burst(colour))}
        </g>
        <g opacity=${held ? 0 : 1} transform="translate(${-x * 0.3 * fall} ${drop}) scale(${size})">
          ${ball(shot.golden && frame.vip > 0.3 ? 'golden' : 'plain', (flight + fall / 2) * 560)}
        </g>
      </g>
    </g>`;
}

function vipLight({ vip, flight, cheer }: Frame, shot: Shot): SVGTemplateResult {
  const [x, y] = shot.target;
  const gold = svg`
    <g opacity=${vip * (1 - cheer)} transform="translate(${x * flight} ${SPOT.y + (y - SPOT.y) * flight})
      rotate(${(vip + flight + cheer) * 30}) scale(${vip * 0.75})">${guard([], rays)}</g>`;
  const sight = svg`
    <g opacity=${vip * (1 - flight)} transform="translate(${x} ${y}) rotate(${vip * 90})
      scale(${1 + 3 * (1 - vip) ** 2})">${guard([], reticle)}</g>`;
  return svg`${shot.golden ? gold : nothing}${shot.nightVision ? sight : nothing}`;
}

export function action(frame: Frame, team: Team, shot: Shot | undefined): SVGTemplateResult {
  const { pose, mood, flight } = frame;
  const caught = shot?.stoppedBy === 'gloves' && flight === 1;
  const figure = keeper({
    team,
    pose,
    mood,
    gaze: shot && flight > 0 ? shot.side : 0,
    holding: caught ? 'plain' : undefined,
    goggled: shot?.nightVision === true,
  });
  // A caught ball is drawn by the keeper, who must then cover its flash and trail.
  const loose = shot && flyingBall(frame, shot);
  return svg`
    <g opacity=${Math.abs(pose.lean) > 20 ? frame.trail * flight : 0}
      transform="translate(${pose.x} ${pose.y}) scale(${pose.lean > 0 ? -1 : 1} 1)">${guard([], slipstream)}</g>
    ${keeperShadow(pose)}${shot ? vipLight(frame, shot) : nothing}
    ${caught ? loose : nothing}${figure}${caught ? nothing : loose}`;
}
