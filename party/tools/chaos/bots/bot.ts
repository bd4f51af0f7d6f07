import { setTimeout as sleep } from 'node:timers/promises';
import { ArcadeClient, type RoomSocket } from '../../../../components/client/index.ts';
import { isPassing } from '../../../../components/client/problems.ts';
import type { Goods } from '../../../fusion/rules/goods.ts';
import type { Protocol } from '../../../platform/protocol.ts';
import type { Chance } from '../../../platform/rules/chance.ts';
import type { Result } from '../../../platform/rules/result.ts';
import type { Command, CommandReply, Me } from '../../../player/protocol.ts';
import type { Diary } from '../evidence.ts';
import type { Scene } from './scene.ts';

/** One guest on the real client, who writes down all that the server acknowledges. */
export class Bot {
  readonly client: ArcadeClient;
  readonly diary: Diary = {
    playerId: '',
    matches: [],
    runs: [],
    dues: [],
    orders: [],
    answers: 0,
    surprises: [],
  };

  constructor(
    readonly scene: Scene,
    readonly chance: Chance,
  ) {
    this.client = new ArcadeClient({ host: scene.url });
  }

  pause(least = 10, most = 50): Promise<void> {
    return sleep(this.chance.integer(least, most), undefined, this.scene.curtain);
  }

  oneOf<Item>(items: readonly Item[]): Item {
    return items[this.chance.integer(0, items.length - 1)] as Item;
  }

  /** Notes an answer. A refusal is a surprise unless it passes, or is among `fair`. */
  hear(what: string, answer: Result<unknown>, fair: readonly string[] = []): void {
    const code = answer.ok ? undefined : answer.error.code;
    if (code !== 'offline') this.diary.answers++;
    if (answer.ok || fair.includes(answer.error.code)) return;
    if (code === 'internal' || !isPassing(answer.error)) {
      this.diary.surprises.push(`${what} got ${code}: ${answer.error.message}`);
    }
  }

  /** Asks until there is a yes or a no, so that nothing's fate is left unknown. */
  async insist<Value>(
    what: string,
    ask: () => Promise<Result<Value>>,
    fair?: readonly string[],
  ): Promise<Value | undefined> {
    for (;;) {
      const answer = await ask();
      this.hear(what, answer, fair);
      if (answer.ok) return answer.value;
      if (!isPassing(answer.error)) return undefined;
      await this.pause(100, 400);
    }
  }

  /** The client repeats a command under the same key. */
  async command<C extends Command>(
    command: C,
    fair?: readonly string[],
  ): Promise<CommandReply<C['type']> | undefined> {
    const reply = await this.insist(command.type, () => this.client.command(command), fair);
    if (reply) this.scene.tell('ack');
    return reply;
  }

  /** Looks at the player's own state until `isSo`. */
  async until(isSo: (me: Me) => unknown): Promise<Me> {
    for (;;) {
      const me = await this.insist('me', () => this.client.me());
      // A donor is thanked only for fragments that a request took.
      if (me?.clan.thanked.count) this.scene.achieve('donation');
      if (me && isSo(me)) return me;
      await this.pause(150, 350);
    }
  }

  expect(reason: string, goods: Goods, ref?: string): void {
    for (const [asset, amount] of Object.entries(goods)) {
      this.diary.dues.push({ reason, asset, amount, ref });
    }
  }

  /**
   * Stays in a room until `step` says that it is done. `step` is given the last message that
   * came on the present connection and that `keeps` takes.
   */
  async attend<P extends Protocol>(
    party: P['party'],
    room: string,
    keeps: (message: P['message']) => boolean,
    step: (socket: RoomSocket<P>, last?: P['message']) => Promise<boolean>,
  ): Promise<void> {
    let last: P['message'] | undefined;
    const socket = this.client.join<P>(party, room, {
      message(message) {
        if (keeps(message)) last = message;
      },
      status: (_, error) => {
        last = undefined;
        if (error) this.hear(`A socket to a ${party}`, { ok: false, error }, ['replaced']);
      },
    });
    const isOffline = (): boolean => socket.status === 'offline';
    try {
      while (socket.status !== 'closed' && !(await step(socket, last))) {
        await this.pause();
        if (!isOffline()) continue;
        // The client's own pauses grow to 4 s, longer than most of this server's lives.
        await this.pause(100, 700);
        if (isOffline()) socket.retry();
      }
    } finally {
      socket.close();
    }
  }
}
