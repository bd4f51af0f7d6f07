import type { Draw } from '../../party/jogadas/rules/draw.ts';
import type { Timeline } from '../core/motion.ts';

export const COUNT_SECONDS = { turbo: 0.25, normal: 0.9 };

interface Parts {
  number: Element;
  /** Fills the capsule with lime. */
  flash: Element;
  /** Shines around it. */
  glow: Element;
}

/** The number counts up as it grows from 0.8: with a flash in turbo, and a soft glow in normal. */
export function countUp(
  timeline: Timeline,
  { mode, value }: Draw,
  { number, flash, glow }: Parts,
  show: (count: number) => void,
): void {
  const duration = COUNT_SECONDS[mode];
  const counter = { count: 1 };
  const onUpdate = (): void => show(Math.round(counter.count));
  show(counter.count);
  timeline
    .to(counter, { count: value, duration, ease: 'sine.out', onUpdate }, 0)
    .fromTo(number, { scale: 0.8 }, { scale: 1, duration, ease: 'back.out(2)' }, 0);
  if (mode === 'turbo') timeline.fromTo(flash, { opacity: 0.6 }, { opacity: 0, duration }, 0);
  else timeline.to(glow, { opacity: 1, duration, ease: 'sine.inOut', yoyo: true, repeat: 1 }, 0);
}
