import { greedyBot } from '../../../fusion/rules/bots/greedy.ts';
import { mustPlay, swapBy } from '../../../fusion/rules/bots/play-out.ts';
import type { Booster } from '../../../fusion/rules/intent.ts';
import { checkBooster } from '../../../fusion/rules/kit.ts';
import { startRun, viewOf, type Run } from '../../../fusion/rules/run.ts';
import type { RunProtocol } from '../../../fusion/schemas/run.ts';
import type { Solo } from '../../../fusion/testing/solo.ts';
import { PACE } from './pace.ts';

type Call<Type> = Extract<RunProtocol['call'], { type: Type }>;

function letter<Type extends string>({ letters }: Solo, type: Type): Call<Type> {
  const found = letters.find((call) => call.type === type);
  if (!found) throw new Error(`The player's slices sent no ${type}.`);
  return found as Call<Type>;
}

/** Plays the run that was just started, in the place of its room, and says whether it was won. */
export async function playAttempt(solo: Solo): Promise<boolean> {
  const { chance, clock } = solo;
  const runId = solo.me.fusion.liveRun?.runId ?? '';
  const usedGrants: string[] = [];
  let run: Run = startRun({ ...letter(solo, 'run.open'), seed: chance.hex(16) });

  async function useFromStock(booster: Booster): Promise<void> {
    if (!solo.me.items[booster] || !checkBooster(viewOf(run), booster).ok) return;
    if (!(await solo.tries({ type: 'booster.use', runId, booster, turn: run.turn }))) return;
    const { grantId, boost } = letter(solo, 'run.grant');
    usedGrants.push(grantId);
    ({ run } = mustPlay(run, boost));
  }

  await useFromStock('turbo');
  while (run.status.type === 'playing') {
    await clock.advance(PACE.moveMs);
    const swap = swapBy(greedyBot, viewOf(run), chance, run.setup.settings);
    ({ run } = mustPlay(run, { ...swap, at: clock.now() }));
    if (run.status.type === 'out-of-moves') await useFromStock('revive');
  }

  const { status, score, tally } = run;
  const victory = status.type === 'won' ? { stars: status.stars, score } : null;
  await solo.must({ type: 'fusion.settle', runId, victory, score, tally, usedGrants });
  await clock.advance(PACE.stageMs);
  return victory !== null;
}
