import { ok, type Problem } from '../../party/platform/rules/result.ts';
import { RequestController } from '../core/request-controller.ts';
import type { Game } from './game.ts';

/** Starts stages. A start outlasts a lost connection, and a double tap is one start. */
export class Launcher {
  readonly #request: RequestController;
  /** Identifies the start that waits for the last run to be recorded. */
  #waiting?: object;

  constructor(private readonly game: Game) {
    this.#request = new RequestController(game.game);
  }

  get connection(): Game['link'] {
    return this.#request;
  }

  get isBusy(): boolean {
    return !!this.#waiting || this.#request.status === 'connecting' || this.game.run.isEntering;
  }

  async start(stage: number): Promise<void> {
    if (this.isBusy) return;
    const { game } = this;
    const price = game.me?.energy.stageCost;
    const waiting = (this.#waiting = {});
    game.game.requestUpdate();
    await game.run.settled();
    if (waiting !== this.#waiting) return;
    this.#waiting = undefined;
    const live = game.me?.fusion.liveRun;
    if (live?.challenge) {
      game.close();
      return game.run.enter(live);
    }
    this.#request.run(
      async () => {
        const reply = await game.command({ type: 'fusion.start', stage, price });
        return reply.ok || !this.#remedy(reply.error, stage) ? reply : ok(undefined);
      },
      (reply) => {
        if (!reply) return;
        game.close();
        game.run.enter(reply.result, { isNew: reply.result.runId !== live?.runId });
      },
    );
  }

  cancel(): void {
    this.#waiting = undefined;
    this.#request.cancel();
  }

  /** Shows the way out of a refusal, if there is one. */
  #remedy(problem: Problem, stage: number): boolean {
    const { game } = this;
    if (['no_energy', 'price_changed'].includes(problem.code)) game.showEnergy(stage);
    // A player who has just declined new terms needs no notice of it.
    else if (problem.code !== 'consent_required') return false;
    game.game.emit('vira-error', problem);
    return true;
  }
}
