import { PACK } from '../config.ts';
import type { Bot } from './bot.ts';

/** Does all that a guest must do before playing and paying. */
export async function arrive(bot: Bot): Promise<void> {
  bot.diary.playerId = (await bot.until(() => true)).playerId;
  await bot.command({ type: 'consent.accept' });
  // A stalled request for a code can land after its retry, and replace the code that was told.
  for (let isSaved = false; !isSaved;) {
    const issued = await bot.insist('A recovery code', () =>
      bot.client.asPlayer<{ serial: number }>('/api/me/recovery-code', {}),
    );
    if (!issued) return;
    const { serial } = issued;
    isSaved = Boolean(
      await bot.command({ type: 'profile.confirm-code', serial }, ['code_replaced']),
    );
  }
}

export async function claimDaily(bot: Bot): Promise<void> {
  const claimed = await bot.command({ type: 'daily.claim' });
  if (!claimed) return;
  bot.expect('daily.claim', claimed.result.goods);
  bot.scene.achieve('claim');
}

/** The missions that are done, and the clan's chest. */
export async function claimRewards(bot: Bot): Promise<void> {
  const { mission, clan } = await bot.until(() => true);
  const haul = mission.claimable > 0 && (await bot.command({ type: 'mission.claim-all' }));
  if (haul) {
    bot.expect('mission.claim', haul.result.goods);
    bot.scene.achieve('mission');
  }
  for (const week of clan.chests) {
    const chest = await bot.command({ type: 'clan.claim', week });
    if (!chest) continue;
    bot.expect('clan.chest', chest.result.contents);
    bot.scene.achieve('chest');
  }
}

/** Orders a pack, then cancels it or pays at the gateway, whose notice comes twice, once or never. */
export async function payByPix(bot: Bot): Promise<void> {
  const { gateway, url } = bot.scene;
  const order = { pack: PACK.id, centavos: PACK.centavos, email: 'bot@example.com' };
  const ordered = await bot.command({ type: 'pix.order', ...order });
  if (!ordered) return;
  const { orderId } = ordered.result;
  bot.diary.orders.push(orderId);

  const { pix } = await bot.until((me) => me.pix.order?.status !== 'creating');
  const code = pix.order?.code;
  const charge = gateway.orders.find(
    ({ transactions }) => transactions.payments[0].payment_method.qr_code === code,
  );
  if (!charge) return void bot.diary.surprises.push(`Order ${orderId} got no code to pay.`);
  if (bot.chance.integer(1, 5) === 1) {
    await bot.command({ type: 'pix.cancel', orderId });
    return;
  }

  gateway.pay(charge);
  bot.scene.achieve('payment');
  const [path, body, headers] = gateway.notice(charge.id);
  for (let notices = bot.chance.integer(0, 2); notices > 0; notices--) {
    const sent = fetch(url + path, { method: 'POST', body: JSON.stringify(body), headers });
    // One that is lost stays lost, and the server must find the payment by itself.
    void sent.then((response) => response.text()).catch(() => undefined);
  }
}
