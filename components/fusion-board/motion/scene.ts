import type { RunView } from '../../../party/fusion/rules/view.ts';
import type { Look } from './looks.ts';
import type { Move, Script } from './script.ts';
import { spriteOf, type Pose } from './sprite.ts';
import type { Theatre } from './theatre.ts';
import type { Cue } from '../sounds.ts';

/** What one step is staged with. What it has of the view is as it was before it. */
export interface Scene extends Pick<RunView, 'board' | 'goals' | 'companion'> {
  theatre: Theatre;
  script: Script;
}

/** Shows a look from `time`, takes it through its moves and removes it. Returns when that is. */
export function flash(
  { theatre, script }: Scene,
  time: number,
  look: Look,
  first: Partial<Pose>,
  ...moves: Move[]
): number {
  const sprites = 'draw' in look ? theatre.easel.effects : theatre.easel.captions;
  const sprite = spriteOf(look, first);
  script.at(time, () => sprites.add(sprite));
  const end = script.move(sprite, time, ...moves);
  script.at(end, () => sprites.delete(sprite));
  return end;
}

export function cueAt({ theatre, script }: Scene, time: number, cue: Cue, pitch?: number): void {
  script.at(
    time,
    theatre.motion.cue(() => theatre.sound(cue, pitch)),
  );
}
