import type { Typed } from '../../../platform/protocol.ts';
import type { RunEnded } from '../campaign/attempt.ts';
import { isChallengeEnd } from '../campaign/detour.ts';
import type { Element } from '../piece.ts';
import type { Mission, MissionKind } from './mission.ts';

/** What missions count. A `collect` mission counts its element. */
export type Deed = MissionKind | Element;
export type Deeds = Partial<Record<Deed, number>>;

/** The waves that one move must make for a `cascade` mission. */
export const CASCADE_WAVES = 3;

export const doneAfter = ({ kind, element, done, target }: Mission, deeds: Deeds): number =>
  Math.min(target, done + (deeds[element ?? kind] ?? 0));

const total = (counts: Readonly<Record<string, number>>): number =>
  Object.values(counts).reduce((sum, count) => sum + count, 0);

const isRunEnd = (event: Typed): event is RunEnded => event.type === 'run.ended';

export function deedsOfRun({
  victory,
  score,
  tally,
}: Pick<RunEnded, 'victory' | 'score' | 'tally'>): Deeds | undefined {
  if (!tally) return undefined;
  return {
    ...tally.cleared,
    win: victory ? 1 : 0,
    stars: victory?.stars ?? 0,
    score,
    clear: total(tally.cleared),
    fuse: total(tally.fusions),
    cascade: tally.longestCascade >= CASCADE_WAVES ? 1 : 0,
    ice: tally.ice,
    rocks: tally.rocks,
    rescue: tally.eggs,
  };
}

/** What an event adds to the day, if missions hear it. A lost stage counts too, a void one does not. */
export function deedsOf(event: Typed): Deeds | undefined {
  if (isRunEnd(event)) return deedsOfRun(event);
  if (isChallengeEnd(event)) return deedsOfRun({ ...event, victory: null });
  if (event.type === 'chest.opened') return { chest: 1 };
  if (event.type === 'hatch.completed') return { hatch: 1 };
  return undefined;
}
