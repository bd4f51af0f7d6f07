// Prints the storage of a server on which every feature was used, and some are in mid-use:
//   node --import tsx party/testing/make-fixture.ts > party/testing/fixtures/format-N.json
// A fixture is made once, when its format is released, and never again.
import { newApiKey } from '../access/testing/partner.ts';
import { Duel } from '../arena/testing/duel.ts';
import { playChallenge } from '../fusion/testing/challenge.ts';
import { Player } from '../fusion/testing/player.ts';
import { saveRecoveryCode, signIn, TEST_KEYS } from '../identity/testing/sign-in.ts';
import { DEMO_CONFIG, partnerParty, partnerRoom } from '../partners/protocol.ts';
import { buyer, placeOrder, simulate } from '../payments/testing/buyer.ts';
import { Guest, http, testArcade } from './arcade.ts';

const host = testArcade();
const partner = { origins: ['*'], config: DEMO_CONFIG, keys: TEST_KEYS };
await host.rooms.call(partnerParty, partnerRoom('demo'), { type: 'partner.configure', ...partner });

const backend = await newApiKey(host);
const early = { subject: 'caio', amount: 70 };
await http(host, '/api/admin/partners/demo/grants', early, {
  ...backend.headers,
  'Idempotency-Key': 'early',
});

const ana = await signIn(await buyer(host), { sub: 'ana', email: 'ana@example.com' });
await ana.command({ type: 'profile.rename', nickname: 'Aninha' }, 'rename');
await simulate(ana, await placeOrder(ana));
await ana.command({ type: 'shop.buy', sku: 'golden-goal' }, 'first-card');
await ana.grant({ amount: 400, origin: 'earned' }, 'promotion');
await ana.command({ type: 'catalogue.redeem', item: 'sample-snack', price: 150 }, 'snack');
const won = await Player.start(ana, 1);
await won.playOut();
await ana.command({ type: 'hatch.start', slot: 0, egg: 'egg-common' }, 'first-egg');
await ana.command({ type: 'daily.claim' }, 'first-day');
await ana.command({ type: 'clan.create', name: 'Brasas', emblem: 'fire' }, 'clan');
const mirror = await playChallenge(ana, 'mirror', { moves: 2 });

const bia = await Guest.arrive(host);
const recoveryCode = await saveRecoveryCode(bia);
const finished = await Duel.between([ana, bia], 'pure');
await finished.play('lr');
await (finished.a.guest === bia ? finished.a : finished.b).socket.send({ type: 'match.resign' });

const run = await Player.start(bia, 1);
await run.send(run.nextSwap());
await placeOrder(bia);
const live = await Duel.between([ana, bia]);
await live.b.take('super-wall');
await live.play('lr cc l');

await host.settle();

const fixture = {
  at: host.clock.now(),
  players: { ana: ana.playerId, bia: bia.playerId, defender: live.b.guest.playerId },
  recoveryCode,
  apiKey: backend.key,
  finishedMatch: finished.a.matchId,
  board: run.view.board,
  scores: { stage: won.view.score, mirror: mirror.view.score },
  rooms: host.storage(),
};
console.log(JSON.stringify(fixture));
