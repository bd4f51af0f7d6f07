import { POSES, type Pose } from '../art/pose.ts';
import type { Frame } from './frame.ts';
import type { Shot } from './shot.ts';

/** Seconds from the cards turning over. The server holds the next clock for 2.5. */
export const BEATS = { strike: 0.9, impact: 1.24, tableau: 1.58, end: 2.4 } as const;

export type Finale = 'won' | 'lost' | 'level';

/** Where the keeper ends up, once the ball has stopped. */
function aftermath({ stoppedBy, stretch }: Shot): Pose {
  if (stoppedBy === 'net') return { ...POSES.beaten, x: stretch.x * (stretch.lean ? 1.6 : 1) };
  if (stoppedBy === 'wall') return { ...POSES.celebrating, x: stretch.x };
  return { ...POSES.gathering, x: stretch.x * 2.6 };
}

/** Writes a kick into `timeline`. `joyful` is whether it went the viewer's way. */
export function choreographKick(
  timeline: gsap.core.Timeline,
  frame: Frame,
  shot: Shot,
  joyful: boolean,
): void {
  const { strike, impact, tableau, end } = BEATS;
  const scored = shot.stoppedBy === 'net';
  const flight = impact - strike;
  const ready = shot.walled ? shot.stretch : POSES.crouching;

  timeline
    .to(frame, { hush: 1, duration: 0.45 }, 0.2)
    .to(frame, { vip: 1, duration: 0.65, ease: 'none' }, 0.15)
    .set(frame, { mood: 'straining' }, 0.35)
    .to(frame.pose, { ...ready, duration: 0.45, ease: 'power2.inOut' }, 0.35)

    .set(frame, { trail: 1 }, strike)
    .to(frame, { flight: 1, duration: flight, ease: 'power1.out' }, strike)
    .to(frame.pose, { ...shot.stretch, duration: flight, ease: 'power2.out' }, strike)
    .to(frame, { hush: 0, duration: flight }, strike)

    .set(frame, { mood: scored ? 'shocked' : 'happy' }, impact)
    .to(frame, { flash: 1, bulge: scored ? 1 : 0, duration: 0.12 }, impact)
    .to(frame, { breach: scored ? 1 : 0, duration: 0.9, ease: 'power1.out' }, impact)
    .to(frame, { headline: 1, duration: 0.3, ease: 'back.out(2.5)' }, impact)
    .to(frame, { cheer: 1, confetti: joyful ? 1 : 0, duration: end - impact, ease: 'none' }, impact)

    .to(frame, { flash: 0, trail: 0, bulge: 0, duration: 0.3 }, tableau)
    .to(frame, { fall: 1, duration: 0.6, ease: 'bounce.out' }, tableau)
    .to(frame.pose, { ...aftermath(shot), duration: 0.4, ease: 'back.inOut(1.2)' }, tableau)
    .set(frame, { mood: scored ? 'sad' : 'happy' }, tableau + 0.25);
}

/** Writes the end of a match into `timeline`: the viewer's own keeper takes the news. */
export function choreographFinale(
  timeline: gsap.core.Timeline,
  frame: Frame,
  finale: Finale,
): void {
  timeline.to(frame, { headline: 1, duration: 0.4, ease: 'back.out(2.5)' }, 0);
  if (finale === 'lost') {
    timeline.set(frame, { mood: 'sad' }, 0).to(frame.pose, { ...POSES.beaten, duration: 0.5 }, 0);
  }
  if (finale === 'won') {
    const jump = { ...POSES.celebrating, duration: 0.36, repeat: 6, yoyo: true };
    timeline
      .set(frame, { mood: 'happy' }, 0)
      .to(frame.pose, jump, 0)
      .to(frame, { cheer: 1, confetti: 1, duration: 2.5, ease: 'none' }, 0);
  }
}
