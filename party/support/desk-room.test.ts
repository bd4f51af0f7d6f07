import { describe, expect, test } from 'vitest';
import {
  named,
  staff,
  TECHNICAL as technical,
  trailOf,
  writeToSupport,
} from '../moderation/testing/staff.ts';
import { DAY_MS } from '../platform/rules/time.ts';
import { Guest, testArcade } from '../testing/arcade.ts';
import { TICKETS_A_DAY, TICKETS_KEPT } from './rules/slice.ts';

async function complainant() {
  const host = testArcade();
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'consent.accept' });
  const submit = (message = 'O tabuleiro travou.') =>
    guest.command({ type: 'support.submit', topic: 'bug', message, technical });
  const desk = async () => (await staff(host, 'tickets?limit=100')).body.rows;
  return { host, guest, submit, desk };
}

describe('20 Modais', () => {
  test('Suporte: a ticket is stored with its technical data and the run that was open', async () => {
    const { host, guest, submit, desk } = await complainant();
    const { result: run } = await guest.command({ type: 'fusion.start', stage: 1 });
    const { result, me } = await submit('  <b>Travou</b> no meio ');
    await host.restart();
    expect(me.support.supportTicketsRef).toEqual([result]);
    expect(await desk()).toEqual([
      {
        ...result,
        playerId: guest.playerId,
        message: '<b>Travou</b> no meio',
        technical,
        runId: run.runId,
        status: 'open',
      },
    ]);
  });

  test('Suporte: a blank message, or one too many in a day, is refused and not stored', async () => {
    const { submit, desk } = await complainant();
    expect((await submit(' '.repeat(20))).error.code).toBe('bad_request');
    for (let i = 0; i < TICKETS_A_DAY; i++) await submit();
    expect((await submit()).error.code).toBe('ticket_limit');
    expect(await desk()).toHaveLength(TICKETS_A_DAY);
  });

  test("Suporte: the desk keeps a player's latest tickets, newest first, and none after an erasure", async () => {
    const { host, guest, submit, desk } = await complainant();
    for (let i = 0; i <= TICKETS_KEPT; i++) {
      await submit(`Chamado número ${i}`);
      await host.advance(DAY_MS / 4);
    }
    const messages = (await desk()).map(({ message }) => message);
    expect([messages[0], messages.at(-1)]).toEqual([
      `Chamado número ${TICKETS_KEPT}`,
      'Chamado número 1',
    ]);
    await guest.command({ type: 'privacy.erase' });
    await host.advance(1);
    expect(JSON.stringify(host.storage())).not.toContain('Chamado');
  });
});

test('a reply answers a ticket and reaches the inbox once, and goes at an erasure', async () => {
  const host = testArcade();
  const ana = await named(host, 'Ana');
  const id = await writeToSupport(ana, 'O tabuleiro travou.');
  const reply = (text, to = id) => staff(host, `tickets/${to}/reply`, { text });
  const queue = async (status) => (await staff(host, `tickets?status=${status}`)).body.rows;
  expect(await queue('open')).toMatchObject([{ id, nickname: 'Ana' }]);

  await Promise.all([reply('Corrigido!'), reply('Corrigido!')]);
  await host.restart();
  expect((await reply('Outra')).body.error.code).toBe('already_answered');
  expect((await reply('Oi', '000000000-00000000')).status).toBe(404);
  expect((await ana.me()).inbox.items).toMatchObject([{ id, subject: { text: 'Corrigido!' } }]);
  expect([await queue('open'), await queue('answered')]).toMatchObject([[], [{ id }]]);
  expect(await trailOf(host, 'ticket.reply')).toHaveLength(1);

  await ana.command({ type: 'privacy.erase' });
  await host.advance(1);
  expect(JSON.stringify(host.storage())).not.toContain('Corrigido');
});
