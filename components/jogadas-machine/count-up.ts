import type { Draw } from '../../party/jogadas/rules/draw.ts';
import type { Timeline } from '../core/timelines.ts';

const SECONDS = { turbo: 0.25, normal: 0.9 };

/** One frame of the number's capsule. */
export interface Display {
  count: number;
  scale: number;
  /** The opacity of the lime that fills the capsule. */
  flash: number;
  /** The opacity of the light around it. */
  glow: number;
}

/** The number counts up as it grows from 0.8: with a flash in turbo, and a soft glow in normal. */
export function countUp(
  timeline: Timeline,
  { mode, value }: Draw,
  show: (frame: Display) => void,
): void {
  const duration = SECONDS[mode];
  const frame = { count: 1, scale: 0.8, flash: mode === 'turbo' ? 0.6 : 0, glow: 0 };
  const onUpdate = (): void => show({ ...frame, count: Math.round(frame.count) });
  onUpdate();
  timeline
    .to(frame, { count: value, flash: 0, duration, ease: 'sine.out' }, 0)
    .to(frame, { scale: 1, duration, ease: 'back.out(2)' }, 0)
    .eventCallback('onUpdate', onUpdate);
  if (mode === 'normal') {
    timeline.to(frame, { glow: 1, duration, ease: 'sine.inOut', yoyo: true, repeat: 1 }, 0);
  }
}
