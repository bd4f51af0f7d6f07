import { playerParty, playerRoom } from '../../../../player/protocol.ts';
import type { Guest } from '../../../../testing/arcade.ts';
import type { LiveRun } from '../../campaign/state.ts';
import { EMPTY_TALLY } from '../../tally.ts';

/** Records a defeat on the first stage without playing it, as the run's room would. */
export async function lose(guest: Guest): Promise<void> {
  const { result, error } = await guest.command({ type: 'fusion.start', stage: 1 });
  if (error) throw new Error(error.message);
  await guest.host.rooms.call(playerParty, playerRoom(guest), {
    type: 'fusion.settle',
    runId: (result as LiveRun).runId,
    victory: null,
    score: 0,
    tally: EMPTY_TALLY,
    usedGrants: [],
  });
}
