import { expect } from 'chai';
import { creatureOf } from '../../../party/fusion/rules/dragon/creatures.ts';
import { easyStages } from '../../../party/fusion/testing/player.ts';
import { DAY_MS, MINUTE_MS } from '../../../party/platform/rules/time.ts';
import { press, queryAll, reduceMotion, textOf, until } from '../../core/testing/dom.ts';
import { openGame, rendered } from '../testing/screen.ts';
import { winOnBoard } from '../testing/winner.ts';
import feature from './feature.ts';
import { fillNests } from './testing/nests.ts';

const drops = [
  { asset: 'dragon-*-2', amount: 1, weight: 1999 },
  { asset: 'fragment-*', amount: 20, weight: 2000 },
  { asset: 'legend-fire', amount: 1, weight: 1 },
];
const hatch = {
  eggs: { 'egg-rare': { minutes: 240, drops } },
  slots: [0, 0, 0, 9],
  haste: { goldPerHour: 10, gemsPerHour: 4, hourglassMinutes: 60, videoMinutes: 30 },
};

async function open(opening = {}) {
  await reduceMotion();
  return openGame({ config: { fusion: { stages: easyStages(3), hatch } }, ...opening });
}

const shows = ({ element }, words) => until(() => textOf(element).includes(words));
const tracked = ({ analytics }) => analytics.filter(({ name }) => name.startsWith('hatch_'));
const badge = ({ game }) => feature.badge(game.me, game);

async function tapNest({ element }, index) {
  (await until(() => queryAll(element, 'button.slot')[index])).click();
}

describe('16 Chocar ovos', () => {
  it('Conclusão: a victory finds an egg, whose timer runs down to a new dragon', async () => {
    const visit = await open();
    const { element, game, host } = visit;
    await winOnBoard(game, 1);
    await shows(visit, 'Ovos e fragmentos não dobram');
    expect(badge(visit)).to.equal(1);
    await press(element, 'Chocar');
    await tapNest(visit, 0);
    await shows(visit, '1:00 Acelerar');
    expect(badge(visit)).to.equal(0);
    await host.advance(MINUTE_MS);
    await until(() => queryAll(element, '.ready').length === 1);
    expect(badge(visit)).to.equal(1);
    await tapNest(visit, 0);
    await shows(visit, 'Novo!');
    const [started, { reward }] = tracked(visit);
    expect(started).to.eql({ name: 'hatch_start', egg: 'egg-common', slot: 0 });
    await shows(visit, `${creatureOf(Object.keys(reward)[0]).name} Comum`);
    await press(element, 'Oba!');
    await shows(visit, 'Ovos vêm de vitórias');
  });

  it('Aceleração: each way shows its price and takes its time off the timer', async () => {
    const ads = { show: async () => 'viewed' };
    const visit = await open({ page: 'eggs', prepare: fillNests, properties: { ads } });
    const { element, host } = visit;
    await tapNest(visit, 1);
    await press(element, 'Velocidade ×2 20 Ouro');
    await until(() => tracked(visit).length === 1);
    await shows(visit, 'Pronto em 2h 00m');
    await press(element, 'Ampulheta 1 Ampulheta');
    await until(() => tracked(visit).length === 2);
    await shows(visit, 'Pronto em 1h 00m');
    await press(element, 'Vídeo Assistir');
    while (tracked(visit).length < 3) await host.advance(1000).then(rendered);
    await press(element, 'Terminar agora 2 Gemas');
    await until(() => tracked(visit).length === 4);
    expect(tracked(visit).map(({ by }) => by)).to.eql(['x2', 'hourglass', 'video', 'gems']);
    await press(element, 'Abrir');
    await shows(visit, 'Oba!');
  });

  it('Timers sempre visíveis e confiáveis, e sem exploit por mudança de relógio local', async () => {
    let skew = 0;
    const visit = await open({ page: 'eggs', prepare: fillNests, width: 300 });
    const { game, host, transport } = visit;
    await shows(visit, '4h 00m');
    const { clock } = host;
    transport.clock = { now: () => clock.now() + skew, at: (at, run) => clock.at(at - skew, run) };
    skew = DAY_MS;
    game.show(() => import('./hatching.ts'), { nest: 1 });
    await shows(visit, 'Este ovo ainda está chocando.');
    game.close();
    await host.advance(MINUTE_MS).then(rendered);
    await host.advance(1000);
    await shows(visit, '3h 58m');
  });

  it('Tipos de ovo e tempos: the odds can be read before choosing, and Clã is one tap away', async () => {
    const visit = await open({ page: 'eggs', prepare: fillNests });
    const { element, game } = visit;
    await press(element, 'Raro 4 h × 1');
    await shows(visit, 'Choca em 4 h');
    expect(queryAll(element, '.odds li').map(textOf)).to.eql([
      'Dragão nível 2 50%',
      'Fragmentos ×20 50%',
      'Boitatá 0,025%',
    ]);
    await press(element, 'Chocar');
    await until(() => !game.isOpen);
    expect(tracked(visit)).to.eql([{ name: 'hatch_start', egg: 'egg-rare', slot: 2 }]);
    await press(element, 'Doar ou pedir no clã');
    await until(() => game.navigation.name === 'clan');
  });
});
