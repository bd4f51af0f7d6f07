import { seededChance } from '../../platform/chance.ts';
import type { MemoryHost } from '../../platform/hosts/memory.ts';
import type { Entry } from '../../platform/rules/chain.ts';
import type { TestSocket } from '../../platform/testing/test-socket.ts';
import { configure, Guest, testArcade } from '../../testing/arcade.ts';
import type { FusionSummary, LiveRun } from '../protocol.ts';
import type { Intent } from '../rules/intent.ts';
import type { LogLine } from '../rules/replay.ts';
import type { Stage } from '../rules/stage.ts';
import { greedyBot } from '../rules/bots/greedy.ts';
import { swapBy } from '../rules/bots/play-out.ts';
import type { RunView } from '../rules/view.ts';

/** A guest in a run, who knows only what the socket has told them. */
export class Player {
  readonly #chance = seededChance(7);

  private constructor(
    readonly guest: Guest,
    readonly runId: string,
    public socket: TestSocket,
  ) {}

  /** On a new server, whose campaign is `stages` if they are given. */
  static async arrive(stages?: Stage[]): Promise<Player> {
    const host = testArcade();
    if (stages) await configure(host, { fusion: { stages } });
    return Player.start(await Guest.arrive(host), 1);
  }

  static async start(guest: Guest, stage: number): Promise<Player> {
    await guest.command({ type: 'consent.accept' });
    const { result } = await guest.command({ type: 'fusion.start', stage });
    const { runId } = result as LiveRun;
    return new Player(guest, runId, await guest.join('run', runId));
  }

  get host(): MemoryHost {
    return this.guest.host;
  }

  get view(): RunView {
    return this.socket.heard('run.state').at(-1)?.view as RunView;
  }

  /** The run's log, read from the server's storage. */
  get log(): Entry<LogLine>[] {
    return Object.entries(this.host.storage()[`run/${this.runId}`] ?? {})
      .filter(([key]) => key.startsWith('log:'))
      .map(([, text]) => (JSON.parse(text) as [number, Entry<LogLine>])[1]);
  }

  async summary(): Promise<FusionSummary> {
    return (await this.guest.me()).fusion;
  }

  async reconnect(): Promise<void> {
    this.socket = await this.guest.join('run', this.runId);
  }

  nextSwap(): Intent {
    return swapBy(greedyBot, this.view, this.#chance);
  }

  /** Sends an intent for the present turn. */
  send(intent: object): ReturnType<TestSocket['send']> {
    return this.socket.send({ turn: this.view.turn, ...intent });
  }

  /** Swaps until the stage is won or the moves run out. */
  async playOut(): Promise<void> {
    while (this.view.status.type === 'playing') {
      const { result, error } = await this.send(this.nextSwap());
      if (result === undefined) throw new Error(error?.message ?? 'No answer came.');
    }
  }
}
