import type {
  LiveRun,
  RunMessage,
  RunProtocol,
  StageSummary,
} from '../../party/fusion/protocol.ts';
import type { Slide } from '../../party/fusion/rules/board.ts';
import type { Booster, Intent } from '../../party/fusion/rules/intent.ts';
import type { Step } from '../../party/fusion/rules/step.ts';
import type { RunView } from '../../party/fusion/rules/view.ts';
import type { Problem } from '../../party/platform/rules/result.ts';
import { OFFLINE } from '../client/problems.ts';
import type { GameElement } from '../core/game-element.ts';
import { RequestController } from '../core/request-controller.ts';
import { RoomController, type ConnectionStatus } from '../core/room-controller.ts';
import { report, track } from './reports.ts';

/** The room's latest word on a run: its view, and the steps that led there from the one before. */
export interface RunFrame {
  runId: string;
  view: RunView;
  steps: readonly Step[];
}

/** The player's progress and their run, kept in step with the server. */
export class RunController {
  /** Unknown until the server has been asked. */
  stages?: readonly StageSummary[];
  frame?: RunFrame;

  readonly #host: GameElement;
  readonly #request: RequestController;
  readonly #room: RoomController<RunProtocol>;
  /** The run whose room we are in. Until it speaks, `frame` is still the last run's. */
  #runId = '';
  #isStarting = false;
  /** Whether the player's room has recorded the run's end, and what waits for that. */
  #isSettled = false;
  #onSettled?: () => void;
  /** The last intent sent, and the button that sent it if it is still unanswered. */
  #sent: Promise<unknown> = Promise.resolve();
  #pressed?: Booster | 'give-up';

  constructor(host: GameElement) {
    this.#host = host;
    this.#request = new RequestController(host);
    this.#room = new RoomController(host, { message: (message) => this.#hear(message) });
  }

  /** The request or the socket, whichever has something to say. */
  get connection(): { status: ConnectionStatus; problem?: Problem } {
    return this.#request.status === 'idle' ? this.#room : this.#request;
  }

  get isOnline(): boolean {
    return this.#room.status === 'open';
  }

  get isStarting(): boolean {
    return this.#isStarting && !this.connection.problem;
  }

  /** Forgets everything. The player gets their progress and, if they may play, their live run. */
  reset(): void {
    const { client } = this.#host;
    this.leave();
    this.#request.cancel();
    this.stages = undefined;
    this.#request.run(
      () => client.me(),
      ({ fusion, standing }) => {
        this.stages = fusion.stages;
        if (fusion.liveRun && standing.hasConsent) this.#enter(fusion.liveRun);
      },
    );
  }

  retry(): void {
    const { problem } = this.#room;
    if (this.#request.status !== 'idle') this.#request.retry();
    // Only the player's room knows what became of a run that turned us away.
    else if (problem && problem.code !== 'replaced') this.reset();
    else this.#room.retry();
  }

  start(stage: number): void {
    if (this.isStarting) return;
    this.#isStarting = true;
    this.#whenSettled(() =>
      this.#request.run(
        async () => {
          const reply = await this.#host.client.command({ type: 'fusion.start', stage });
          // The terms have changed since this page last heard, so the way in starts over.
          if (!reply.ok && reply.error.code === 'consent_required') this.#host.startAfresh();
          return reply;
        },
        ({ result, me }) => {
          this.stages = me.fusion.stages;
          this.#enter(result);
        },
      ),
    );
  }

  /** Leaves a run that has ended. */
  goHome(): void {
    if (!this.#isStarting) return this.#whenSettled(() => this.leave());
    this.#request.cancel();
    this.leave();
  }

  /** Goes back to the title. A live run stays in its room, and the next start returns to it. */
  leave(): void {
    this.frame = this.#onSettled = undefined;
    this.#isStarting = false;
    this.#room.leave();
  }

  swap(slide: Slide): void {
    if (this.frame)
      this.#sent = this.#send({ type: 'run.swap', turn: this.frame.view.turn, ...slide });
  }

  /** Waits for the move before it, so as to carry the right turn. A double tap counts once. */
  async press(button: Booster | 'give-up'): Promise<void> {
    if (this.#pressed === button) return;
    this.#pressed = button;
    await this.#sent;
    if (this.frame) {
      const { turn, stage } = this.frame.view;
      const givesUp = button === 'give-up';
      const answer = this.#send(
        givesUp ? { type: 'run.give-up', turn } : { type: 'run.boost', turn, booster: button },
      );
      this.#sent = answer;
      if ((await answer) && givesUp) track(this.#host, stage, { name: 'give_up' });
    }
    this.#pressed = undefined;
  }

  async #send(intent: Intent): Promise<boolean> {
    const answer = await this.#room.send(intent);
    if (answer.ok) return true;
    if (answer.error !== OFFLINE) this.#host.emit('vira-error', answer.error);
    // The board has begun to show a swap, and needs a frame to take it back.
    if (intent.type === 'run.swap') this.frame &&= { ...this.frame, steps: [] };
    this.#host.requestUpdate();
    return false;
  }

  #enter({ runId }: LiveRun): void {
    this.#runId = runId;
    this.#isSettled = false;
    this.#room.join('run', runId);
  }

  /** Until then, the player's room would hand the finished run back. */
  #whenSettled(next: () => void): void {
    if (this.#isSettled || this.frame?.runId !== this.#runId) next();
    else this.#onSettled = next;
    this.#host.requestUpdate();
  }

  #hear(message: RunMessage): void {
    this.#host.requestUpdate();
    if (message.type === 'run.settled') return this.#settle();
    const { view, steps } = message;
    const before = this.frame?.runId === this.#runId ? this.frame.view : undefined;
    this.frame = { runId: this.#runId, view, steps };
    if (before) return report(this.#host, this.#runId, before, view);
    if (this.#isStarting && view.turn === 0) track(this.#host, view.stage, { name: 'level_start' });
    this.#isStarting = false;
  }

  #settle(): void {
    if (this.#isSettled) return;
    const next = this.#onSettled;
    this.#isSettled = true;
    this.#onSettled = undefined;
    this.#request.run(
      () => this.#host.client.me(),
      ({ fusion }) => (this.stages = fusion.stages),
    );
    next?.();
  }
}
