// The real server, but for a player room that can be given a long ledger in seconds.
import { durable } from '../../platform/hosts/workerd.ts';
import type { Tx } from '../../platform/room.ts';
import { Ledger, WALLET } from '../../player/ledger.ts';
import PlayerRoom from '../../player/player-room.ts';
import type { PlayerProtocol } from '../../player/protocol.ts';
import { COMMANDS } from '../../player/records.ts';

export * from '../../worker.ts';
export { default } from '../../worker.ts';

/** A grant whose `ref` is `fill` books 80 entries, and 32 keys, which is about what one write has room for. */
class FillableRoom extends PlayerRoom {
  protected override async called(
    tx: Tx<PlayerProtocol>,
    call: PlayerProtocol['call'],
  ): Promise<unknown> {
    if (call.type === 'player.command' && 'ref' in call.command && call.command.ref === 'fill') {
      const entry = {
        kind: 'credit',
        asset: 'vira',
        amount: 1,
        origin: 'granted',
        reason: 'bench',
        ref: '',
      } as const;
      Ledger.open(tx, await tx.get(WALLET), 0).book(Array<typeof entry>(80).fill(entry));
      // The wallet that the room remembers would number its next entries over these.
      this.restore();
      for (let i = 0; i < 32; i++) {
        tx.put(COMMANDS.at(this.chance.hex(16)), {
          fingerprint: this.chance.hex(32),
          at: tx.now,
          result: null,
        });
      }
    }
    return super.called(tx, call);
  }
}

export const player = durable(FillableRoom);
