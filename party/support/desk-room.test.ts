import { describe, expect, test } from 'vitest';
import { DAY_MS } from '../platform/rules/time.ts';
import { Guest, http, OPERATOR, testArcade } from '../testing/arcade.ts';
import { TICKETS_A_DAY, TICKETS_KEPT } from './rules/slice.ts';

const technical = {
  game: 'fusion-board',
  version: '0.1.0',
  userAgent: 'Mozilla/5.0 (Linux; Android 13)',
  language: 'pt-BR',
  screen: '375×740 @2.00',
  quality: 'high',
};

async function complainant() {
  const host = testArcade();
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'consent.accept' });
  const submit = (message = 'O tabuleiro travou.') =>
    guest.command({ type: 'support.submit', topic: 'bug', message, technical });
  const desk = async () =>
    (await http(host, '/api/admin/partners/demo/tickets?limit=100', undefined, OPERATOR)).body
      .tickets;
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
