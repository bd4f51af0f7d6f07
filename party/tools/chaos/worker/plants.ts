// Faults to plant in a real server, each of which a check must find.
import MatchRoom from '../../../arena/match-room.ts';
import type { Storage } from '../../../platform/host.ts';
import { Refusal } from '../../../platform/refusal.ts';
import { Rooms, type Envelope } from '../../../platform/rooms.ts';
import { Batch } from '../../../platform/storage/batch.ts';
import type { Slot } from '../../../platform/storage/records.ts';
import type { Address } from '../../../platform/tokens.ts';
import { tamperings } from './inspector.ts';

interface Plant {
  /** Completes "a server that". */
  fault: string;
  sow(): void;
}

const MOVE = /"type":"(play|run\.swap)"/;

const pause = (ms: number): Promise<void> => new Promise((resolve) => setTimeout(resolve, ms));

/** Puts `carry` in the way of every letter. */
function tamperWithLetters(
  carry: (letter: Envelope, send: (letter: Envelope) => Promise<unknown>) => Promise<unknown>,
): void {
  const { send } = Object.getOwnPropertyDescriptors(Rooms.prototype);
  Rooms.prototype.send = function (to: Address, envelope: Envelope) {
    const hand = async (it: Envelope): Promise<unknown> => send.value?.call(this, to, it);
    return envelope.key ? carry(envelope, hand) : hand(envelope);
  };
}

function neverStore(prefix: string): void {
  const { put } = Object.getOwnPropertyDescriptors(Batch.prototype);
  Batch.prototype.put = function <Value>(slot: Slot<Value>, value: Value) {
    if (!slot.key.startsWith(prefix)) put.value?.call(this, slot, value);
  };
}

/** Holds back each write of a move until the room next uses its storage, or for a second. */
function storeMovesLate(storage: Storage): void {
  let held: Record<string, string> | undefined;
  const put = storage.put.bind(storage);
  const flush = (): void => {
    if (held) void put(held);
    held = undefined;
  };
  const afterFlush =
    <Input, Output>(use: (input: Input) => Output) =>
    (input: Input): Output => {
      flush();
      return use(input);
    };
  storage.get = afterFlush(storage.get.bind(storage));
  storage.list = afterFlush(storage.list.bind(storage));
  storage.put = afterFlush(async (entries) => {
    if (!Object.values(entries).some((text) => MOVE.test(text))) return put(entries);
    held = entries;
    setTimeout(flush, 1000);
  });
}

export const PLANTS = {
  'tells-first': {
    fault: 'acknowledges a move before it is stored',
    sow: () => void tamperings.push(storeMovesLate),
  },
  'repeats-letters': {
    fault: 'does not drop a repeated letter',
    sow: () =>
      tamperWithLetters(async ({ call }, send) => {
        await send({ call });
        // A slow answer lets a kill fall between a delivery and the sender's note of it.
        if (/^(pix\.settle|clan\.deliver)$/.test(call.type)) await pause(3000);
      }),
  },
  'voids-prizes': {
    fault: 'settles every match as void',
    sow: () =>
      tamperWithLetters((letter, send) => {
        const { call } = letter;
        if (call.type !== 'arena.settle') return send(letter);
        return send({ ...letter, call: { ...call, result: 'void' } as typeof call });
      }),
  },
  'keeps-letters': {
    fault: 'never delivers a donation',
    sow: () =>
      tamperWithLetters((letter, send) =>
        letter.call.type === 'clan.deliver'
          ? Promise.reject(new Refusal('unavailable', 'Not today.'))
          : send(letter),
      ),
  },
  'forgets-keys': {
    fault: 'carries out a repeated command again',
    sow: () => neverStore('command:'),
  },
  'skips-ledger': {
    fault: 'changes a balance of gold with no entry',
    sow: () => neverStore('ledger:gold:'),
  },
  'runs-clocks': {
    fault: "lets a match's clock run while it is down",
    sow: () => void Object.assign(MatchRoom.prototype, { restarted: undefined }),
  },
} satisfies Record<string, Plant>;

export type PlantName = keyof typeof PLANTS;
