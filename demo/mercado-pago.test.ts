import { afterAll, expect, test } from 'vitest';
import { PILE } from '../party/payments/testing/buyer.ts';
import { MockGateway } from '../party/payments/testing/mock-gateway.ts';
import { systemClock } from '../party/platform/clock.ts';
import { ArcadeClient } from '../components/client/index.ts';
import { useArcade } from './testing/arcade.ts';

const gateway = new MockGateway();
await gateway.listen();
gateway.reset(systemClock);
afterAll(() => gateway.close());
const arcade = useArcade(gateway.variables);

test('on workerd, an order paid at the gateway while the server was dead is credited once', async () => {
  const client = new ArcadeClient({ host: arcade.url });
  const me = async () => (await client.me()).value;
  await client.command({ type: 'consent.accept' });
  const { serial } = (await client.asPlayer('/api/me/recovery-code', {})).value;
  await client.command({ type: 'profile.confirm-code', serial });
  await client.command(PILE);
  await expect
    .poll(async () => (await me()).pix.order)
    .toMatchObject({ status: 'pending', isTest: false });

  await arcade.kill();
  const [order] = gateway.orders;
  gateway.pay(order);
  await arcade.start();
  const [path, body, headers] = gateway.notice(order.id);
  for (let i = 0; i < 2; i++) {
    const answer = await fetch(arcade.url + path, {
      method: 'POST',
      headers,
      body: JSON.stringify(body),
    });
    expect(answer.status).toBe(200);
  }

  await expect.poll(async () => (await me()).balances.vira).toBe(2100);
  expect((await client.statement()).value.entries.map(({ amount }) => amount)).toEqual([
    1100, 1000,
  ]);
});
