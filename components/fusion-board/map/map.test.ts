import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { easyStages, reach, win } from '../../../party/fusion/testing/player.ts';
import { focusedElement } from '../../core/focus.ts';
import {
  button,
  mount,
  press,
  queryAll,
  reduceMotion,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import { gameOf } from '../testing/game.ts';
import { openGame } from '../testing/screen.ts';

const BOSS = { id: 'magma', health: 60, weakness: 'water', attack: 'rock', every: 3 };

/** Two worlds of six. The boss at 5 asks for 7 stars, and the gate before 4 for 5. */
const stages = easyStages(12).map((stage) =>
  stage.id === 5 ? { ...stage, goals: [{ type: 'boss' }], boss: BOSS } : stage,
);
const chests = [{ tier: 'wood', goods: { gold: 150, shuffle: 1 } }];
const campaign = {
  stagesPerWorld: 6,
  gateEvery: 3,
  gatePercent: 56,
  bossPercent: 60,
  creatureGates: {},
  chestEvery: 2,
  chests,
};

describe('04 Mapa', () => {
  let game, host, guest, transport, element, events;

  const node = (stage) => queryAll(element, `.node[data-stage="${stage}"]`)[0];
  const nameOf = (it) => textOf(it.querySelector('.visually-hidden'));
  const world = (name) => queryAll(element, '.world').find((it) => nameOf(it) === name);
  const shown = () => queryAll(element, '.node').map((it) => Number(it.dataset.stage));
  const dialog = () => queryAll(element, 'vira-dialog').map(textOf).join();
  const says = (words) => until(() => dialog().includes(words));
  const play = () =>
    queryAll(element, 'fusion-stage-card').flatMap((it) => queryAll(it, 'button'))[0];
  const tracked = (name) => events.filter((event) => event.name === name);

  function isInSight(stage) {
    const [box, frame] = [node(stage), element].map((it) => it?.getBoundingClientRect());
    return box?.top > frame.top + 100 && box.bottom < frame.bottom - 60;
  }

  async function open(prepare, { properties, fusion } = {}) {
    const config = { fusion: { stages, campaign, ...fusion } };
    ({
      game,
      host,
      guest,
      transport,
      element,
      analytics: events,
    } = await openGame({ config, prepare }));
    game.go('map', properties);
    await until(() => shown().length === Math.min(6, game.campaign.stages.length));
  }

  beforeEach(() => reduceMotion());

  it('Caminho: one world at a time, with the stars of each stage and the road walked so far', async () => {
    await open(async (guest) => {
      await win(guest, 1, 3);
      await win(guest, 2, 1);
    });
    expect(shown()).to.eql([1, 2, 3, 4, 5, 6]);
    expect([1, 2, 3].map((stage) => nameOf(node(stage)))).to.eql([
      'Fase 1. 3 de 3 estrelas',
      'Fase 2. 1 de 3 estrelas',
      'Fase 3. Você está aqui. 0 de 3 estrelas',
    ]);
    expect(queryAll(element, '.walked path')[0].getAttribute('d').split('C').length - 1).to.equal(
      3,
    );
    expect(tracked('map_open')).to.eql([{ name: 'map_open', world: 1 }]);

    world('Mundo 2: Geleira Eterna. Bloqueado').click();
    await until(() => node(7));
    expect(shown()).to.eql([7, 8, 9, 10, 11, 12]);
    expect(!!world('Mundo 1: Ilha do Vulcão. 4 de 18 estrelas')).to.equal(true);
  });

  it('Seleção: a tap on a node shows its goal and its cost, and Jogar starts it', async () => {
    await open((guest) => win(guest, 1, 2, 4321));
    node(1).click();
    await says('Seu recorde: 4.321');
    expect(dialog())
      .to.include(`Jogadas ${stages[0].moves}`)
      .and.match(/Meta .*1 ponto/);
    expect(textOf(play())).to.equal('Jogar 5 Energia');
    expect(tracked('stage_select')).to.eql([{ name: 'stage_select', stage: 1 }]);
    play().click();
    await until(() => game.run.frame);
    expect((await guest.me()).fusion.liveRun.stage).to.equal(1);

    game.go('map', { stage: 2 });
    await says('A fase 1 está em andamento.');
    expect(textOf(play())).to.equal('Continuar fase 1');
  });

  it('Desbloqueio: a gate says how many stars are missing, and opens once they are won', async () => {
    await open((guest) => reach(guest, 4, 1));
    node(4).click();
    await says('O portão pede 5 estrelas e você tem 3: ganhe mais 2.');
    expect(tracked('stage_locked_view')).to.eql([
      { name: 'stage_locked_view', stage: 4, reason: 'stars' },
    ]);
    await win(guest, 1, 3);
    await says('Jogar');
  });

  it('Boss: it asks for the stars of its realm, then shows its health and weakness', async () => {
    await open(async (guest) => {
      await reach(guest, 3, 2);
      await reach(guest, 5, 1);
    });
    node(5).click();
    await says('O chefão pede 7 estrelas deste mundo e você tem 6: ganhe mais 1.');
    expect(dialog()).not.to.include('Jogar');
    await win(guest, 4, 2);
    await says('Jogar');
    expect(dialog())
      .to.include('Vida 60')
      .and.match(/Fraqueza ?: Água/);
  });

  it('Sem fase acessível sem requisito: a locked stage explains all it lacks, and leads to an open one', async () => {
    await open(undefined, { properties: { stage: 10 } });
    await says('Vença a fase 9 para chegar aqui. O portão pede 15 estrelas e você tem 0');
    await until(() => isInSight(10));
    expect(textOf(play())).to.equal('Ver fase 1');
    play().click();
    await says('Jogar');
    await until(() => isInSight(1));
    expect((await guest.me()).fusion.liveRun).to.equal(null);
  });

  it('Recompensa rota: a chest waits for its milestone, and pays once for a double tap', async () => {
    await open((guest) => win(guest, 1));
    await press(element, 'Baú da fase 2. Trancado');
    await says('150 Ouro 1 Embaralhar Vença a fase 2 para abrir este baú.');
    await win(guest, 2);
    const { gold } = (await guest.me()).balances;
    const claim = await until(() => button(element, 'Abrir baú'));
    claim.click();
    claim.click();
    await says('Tudo isso agora é seu!');
    expect(queryAll(element, '[role=alert]').length).to.equal(0);
    expect((await guest.me()).balances.gold).to.equal(gold + 150);
    await press(element, 'Continuar');
    await until(() => !dialog() && button(element, 'Baú da fase 2. Aberto'));
  });

  it('keeps a chest ready when the server does not answer', async () => {
    await open((guest) => reach(guest, 3));
    await press(element, 'Baú da fase 2. Pronto para abrir');
    await says('Abrir baú');
    host.unreachable.add('player');
    await press(element, 'Abrir baú');
    await until(() => {
      // The client tries again on this clock before it gives up.
      void host.advance(500);
      return dialog().includes('O servidor não respondeu.');
    });
    host.unreachable.clear();
    await press(element, 'Abrir baú');
    await says('Tudo isso agora é seu!');
  });

  it('Progresso persistente após reinício: the map opens on the stage that was reached', async () => {
    await open((guest) => reach(guest, 11));
    element.parentElement.remove();
    await host.restart();
    element = await mount('fusion-board', { transport });
    game = await gameOf(element);
    game.go('map');
    await until(() => isInSight(11) && node(7));
    expect(nameOf(node(10))).to.equal('Fase 10. 3 de 3 estrelas');

    world('Mundo 1: Ilha do Vulcão. 18 de 18 estrelas').click();
    await until(() => node(1));
    game.go('home');
    await until(() => !node(1));
    game.go('map');
    await until(() => isInSight(11));
  });

  it('is walked by the arrow keys, without moving the host page', async () => {
    await open();
    const { scrollY } = window;
    node(1).focus({ preventScroll: true });
    for (const key of ['ArrowUp', 'ArrowUp']) await sendKeys({ press: key });
    expect(focusedElement().ariaLabel).to.equal('Baú da fase 2. Trancado');
    for (const key of ['End', 'ArrowDown']) await sendKeys({ press: key });
    await until(() => isInSight(6));
    expect(window.scrollY).to.equal(scrollY);
    await sendKeys({ press: 'Enter' });
    await says('Vença a fase 5');
  });

  it("fits a partner's campaign of one stage, and ignores a stage that it does not have", async () => {
    await open(undefined, { fusion: { stages: easyStages(1) }, properties: { stage: 2 } });
    await until(() => isInSight(1));
    expect([shown(), dialog()]).to.eql([[1], '']);
  });
});
