import type { Identity } from '../platform/protocol.ts';
import type { Rooms } from '../platform/rooms.ts';
import type { Runtime } from '../platform/runtime.ts';
import { playerParty, playerRoom, type PlayerExport } from '../player/protocol.ts';

/** All that is held about a player. `session` is absent when an operator is asking. */
export async function personalDataOf(
  rooms: Rooms,
  runtime: Runtime,
  who: Identity,
  session?: Identity,
): Promise<PlayerExport> {
  const room = playerRoom(who);
  const data = await rooms.call(playerParty, room, { type: 'player.export', session });
  const journal = await everyPage((after) =>
    rooms.call(playerParty, room, { type: 'player.journal', limit: 500, after }),
  );
  const ledger = [];
  for (const asset of Object.keys(data.holdings)) {
    const call = { type: 'player.statement', asset, limit: 500 } as const;
    ledger.push(await everyPage((after) => rooms.call(playerParty, room, { ...call, after })));
  }
  return {
    exportedAt: new Date(runtime.clock.now()).toISOString(),
    ...data,
    journal: journal.sort((a, b) => a.at - b.at),
    ledger: ledger.flat().sort((a, b) => a.n - b.n),
  };
}

async function everyPage<Entry>(
  read: (after?: string) => Promise<{ entries: Entry[]; next?: string }>,
): Promise<Entry[]> {
  const entries: Entry[] = [];
  let after: string | undefined;
  do {
    const page = await read(after);
    entries.push(...page.entries);
    after = page.next;
  } while (after);
  return entries;
}
