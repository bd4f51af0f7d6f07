import { swapBy } from '../../../fusion/rules/bots/play-out.ts';
import { randomBot } from '../../../fusion/rules/bots/random.ts';
import type { Intent } from '../../../fusion/rules/intent.ts';
import { isOver } from '../../../fusion/rules/state.ts';
import type { RunProtocol } from '../../../fusion/schemas/run.ts';
import { BOOSTER_GOLD, STAGE_ENERGY } from '../config.ts';
import type { RunNotes } from '../evidence.ts';
import type { Bot } from './bot.ts';

/** Plays a stage to its end, with a booster on the way. */
export async function playStage(bot: Bot): Promise<void> {
  const { scene, chance } = bot;
  const started = await bot.command({ type: 'fusion.start', stage: 1 });
  if (!started) return;
  const { runId } = started.result;
  const notes: RunNotes = { runId, moves: [] };
  bot.diary.runs.push(notes);
  bot.expect('fusion.start', { energy: -STAGE_ENERGY }, runId);
  let boostAt = chance.integer(0, 2);

  await bot.attend<RunProtocol>(
    'run',
    runId,
    ({ type }) => type === 'run.state',
    async (socket, last) => {
      if (last?.type !== 'run.state') return false;
      const { view } = last;
      const { turn, status } = view;
      if (status.type === 'won') scene.achieve('victory');
      if (isOver(view)) return true;
      if (turn >= boostAt) {
        boostAt = Infinity;
        await boost(bot, runId, turn);
        return false;
      }
      const move: Intent =
        status.type === 'playing' ? swapBy(randomBot, view, chance) : { type: 'run.give-up', turn };
      const answer = await socket.send(move);
      bot.hear(move.type, answer, ['stale_turn', 'run_over']);
      if (!answer.ok) return false;
      notes.moves.push(move);
      scene.tell('ack');
      return false;
    },
  );
  await bot.until(({ fusion }) => fusion.liveRun?.runId !== runId);
}

/** An undo before any move is declined by the run, and so is one that a move overtakes. */
async function boost(bot: Bot, runId: string, turn: number): Promise<void> {
  const booster = bot.oneOf(['undo', 'hint', 'remix'] as const);
  const price = { gold: BOOSTER_GOLD };
  if (!(await bot.command({ type: 'booster.use', runId, booster, turn, price }))) return;
  bot.expect('booster.use', { gold: -BOOSTER_GOLD }, runId);
  bot.scene.achieve('booster');
}
