import { record } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { Slide } from './rules/board.ts';
import type { Contest } from './rules/contest.ts';
import { BLANK_RECORDING, withMove, type Recording } from './rules/recording.ts';
import { isOver, type Run } from './rules/run.ts';
import type { RunReport } from './schemas/run.ts';

/** Kept beside the log, so that a score outlives a log that no longer replays. */
const RECORDING = record<Recording>('recording');

/**
 * Tells a bracket how one of its runs goes. The player's room hears only from the bracket, so it
 * learns of the start and of the end in that order.
 */
export class RunReporter {
  constructor(
    private readonly tx: Transaction,
    private readonly contest: Contest,
    private readonly sender: Pick<RunReport, 'runId' | 'playerId'>,
  ) {}

  start(): void {
    this.#post({ type: 'bracket.start', ...this.sender });
  }

  async move(swap: Slide, after: Run): Promise<void> {
    const recording = withMove(await this.#recording(), swap, after.score);
    this.tx.put(RECORDING, recording);
    if (this.contest.kind !== 'friend' || isOver(after)) return;
    this.#post({ type: 'bracket.move', ...this.sender, scores: recording.scores });
  }

  /** `run` is null if it is void. */
  async finish(run: Run | null): Promise<void> {
    const recording = await this.#recording();
    this.#post({
      type: 'bracket.finish',
      ...this.sender,
      ...recording,
      reason: run?.status.type === 'finished' ? run.status.reason : 'abandoned',
      score: recording.scores.at(-1) ?? 0,
      tally: run?.tally ?? null,
    });
  }

  async #recording(): Promise<Recording> {
    return (await this.tx.get(RECORDING)) ?? BLANK_RECORDING;
  }

  #post(report: RunReport): void {
    this.tx.post({ name: 'bracket' }, this.contest.bracketId, report);
  }
}
