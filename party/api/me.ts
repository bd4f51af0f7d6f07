import { Hono } from 'hono';
import { check } from '../platform/refusal.ts';
import {
  commandSchema,
  idempotencyKeySchema,
  playerParty,
  playerRoom,
  statementSchema,
} from '../player/protocol.ts';
import { bodyOf, playerOf, type Api } from './context.ts';

export const meRoutes = new Hono<Api>()
  .get('/', async (c) => {
    const session = await playerOf(c);
    return c.json(
      await c.var.rooms.call(playerParty, playerRoom(session), { type: 'player.view', session }),
    );
  })

  .post('/commands', async (c) => {
    const session = await playerOf(c);
    const key = check(idempotencyKeySchema, c.req.header('Idempotency-Key'));
    const command = await bodyOf(c, commandSchema);
    const call = { type: 'player.command', session, key, command } as const;
    return c.json(await c.var.rooms.call(playerParty, playerRoom(session), call));
  })

  .get('/statement', async (c) => {
    const session = await playerOf(c);
    const call = {
      type: 'player.statement',
      session,
      ...check(statementSchema, c.req.query()),
    } as const;
    return c.json(await c.var.rooms.call(playerParty, playerRoom(session), call));
  })

  .get('/export', async (c) => {
    const session = await playerOf(c);
    const { rooms, runtime } = c.var;
    const room = playerRoom(session);
    const data = await rooms.call(playerParty, room, { type: 'player.export', session });
    const journal = await everyPage((after) =>
      rooms.call(playerParty, room, { type: 'player.journal', limit: 500, after }),
    );
    const ledger = [];
    for (const asset of Object.keys(data.holdings)) {
      const call = { type: 'player.statement', asset, limit: 500 } as const;
      ledger.push(await everyPage((after) => rooms.call(playerParty, room, { ...call, after })));
    }
    const exportedAt = new Date(runtime.clock.now()).toISOString();
    return c.json({
      exportedAt,
      ...data,
      journal: journal.sort((a, b) => a.at - b.at),
      ledger: ledger.flat().sort((a, b) => a.n - b.n),
    });
  });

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
