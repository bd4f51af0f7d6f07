import type { RunMessage, RunProtocol } from '../../party/fusion/protocol.ts';
import type { Slide } from '../../party/fusion/rules/board.ts';
import { isOver } from '../../party/fusion/rules/state.ts';
import type { Step } from '../../party/fusion/rules/step.ts';
import type { RunView } from '../../party/fusion/rules/view.ts';
import type { BoosterOrder } from '../../party/fusion/rules/booster/payment.ts';
import type { Problem } from '../../party/platform/rules/result.ts';
import { OFFLINE } from '../client/problems.ts';
import { RoomController, type ConnectionStatus } from '../core/room-controller.ts';
import type { Game } from './game.ts';
import { TurboWatch } from './kit/turbo-watch.ts';
import { report } from './reports.ts';

/** The room's latest word on a run: its view, and the steps that led there from the one before. */
export interface RunFrame {
  runId: string;
  view: RunView;
  steps: readonly Step[];
}

/** The connection to one run's room, whatever kind of run it is and whoever started it. */
export class RunController {
  /** Until a new run's room speaks, this is still the last run's. */
  frame?: RunFrame;
  /** Why the run turned the last booster down. What it cost has gone back. */
  declined?: Problem;

  readonly #game: Game;
  readonly #room: RoomController<RunProtocol>;
  readonly #waiting: (() => void)[] = [];
  #runId?: string;
  #isNew = false;
  #isSettled = false;
  #isGivingUp = false;
  /** The last intent sent. What follows waits for it, so as to carry the right turn. */
  #sent: Promise<unknown> = Promise.resolve();

  constructor(game: Game) {
    this.#game = game;
    this.#room = new RoomController(game.game, {
      message: (message) => this.#hear(message),
      closed: () => this.#release(),
    });
    game.game.addController(new TurboWatch(game));
  }

  get connection(): { status: ConnectionStatus; problem?: Problem } {
    return this.#room;
  }

  get isOnline(): boolean {
    return this.#room.status === 'open';
  }

  /** Between `enter` and the room's first word. */
  get isEntering(): boolean {
    return this.#runId !== undefined && this.frame?.runId !== this.#runId;
  }

  /** Another tab has the run. `retry` takes it back. */
  get isReplaced(): boolean {
    return this.#room.problem?.code === 'replaced';
  }

  /** Whether the player's room has recorded the run's end. */
  get isSettled(): boolean {
    return this.#isSettled;
  }

  /** `isNew` says that the run was just started, and is not one that the player returns to. */
  enter({ runId }: { runId: string }, { isNew = false } = {}): void {
    this.#runId = runId;
    this.#isNew = isNew;
    this.#isSettled = false;
    this.#room.join('run', runId);
  }

  /** A live run stays in its room, and can be entered again. */
  leave(): void {
    this.frame = this.declined = this.#runId = undefined;
    this.#room.leave();
    this.#release();
  }

  retry(): void {
    this.#room.retry();
  }

  /** Until an ended run is recorded, the player's room would hand it back instead of a new one. */
  settled(): Promise<void> {
    const isOwed = this.frame && isOver(this.frame.view) && !this.#isSettled && !this.isEntering;
    if (!isOwed || this.#room.problem) return Promise.resolve();
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  swap(slide: Slide): void {
    if (this.frame)
      this.#sent = this.#send({ type: 'run.swap', turn: this.frame.view.turn, ...slide });
  }

  /** A double tap counts once. */
  async giveUp(): Promise<void> {
    if (this.#isGivingUp) return;
    this.#isGivingUp = true;
    await this.#sent;
    if (this.frame) {
      const { turn, stage, challenge } = this.frame.view;
      const hasGivenUp = await this.#send({ type: 'run.give-up', turn });
      if (hasGivenUp && !challenge) this.#game.track('give_up', { stage });
    }
    this.#isGivingUp = false;
  }

  /** Pays for a booster, whose effect then comes as a frame. It gives the problem, if there is one. */
  async boost(order: BoosterOrder): Promise<Problem | undefined> {
    await this.#sent;
    // Nobody should pay for an effect that they cannot see.
    if (!this.frame || !this.isOnline) return OFFLINE;
    const { runId, view } = this.frame;
    this.declined = undefined;
    const command = { type: 'booster.use', runId, turn: view.turn, ...order } as const;
    const reply = await this.#game.command(command);
    return reply.ok ? undefined : reply.error;
  }

  async #send(intent: RunProtocol['intent']): Promise<boolean> {
    const answer = await this.#room.send(intent);
    if (answer.ok) return true;
    if (answer.error !== OFFLINE) this.#game.game.emit('vira-error', answer.error);
    // The board has begun to show a swap, and needs a frame to take it back.
    if (intent.type === 'run.swap') this.frame &&= { ...this.frame, steps: [] };
    this.#game.game.requestUpdate();
    return false;
  }

  #hear(message: RunMessage): void {
    this.#game.game.requestUpdate();
    if (message.type === 'run.state') return this.#show(message);
    if (message.type === 'run.declined') {
      this.declined = message.problem;
      return;
    }
    this.#isSettled = true;
    this.#release();
  }

  #show({ view, steps }: Omit<RunFrame, 'runId'>): void {
    const runId = this.#runId;
    if (runId === undefined) return;
    const before = this.isEntering ? undefined : this.frame?.view;
    this.frame = { runId, view, steps };
    this.declined = undefined;
    if (before) report(this.#game, runId, before, view);
    else if (this.#isNew && view.turn === 0) this.#game.track('level_start', { stage: view.stage });
  }

  #release(): void {
    for (const resolve of this.#waiting.splice(0)) resolve();
  }
}
