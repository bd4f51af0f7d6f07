import { expect } from 'chai';
import { legalSwaps } from '../../../party/fusion/rules/swap.ts';
import { win } from '../../../party/fusion/testing/player.ts';
import { nextMidnight } from '../../../party/platform/rules/time.ts';
import {
  button,
  press,
  queryAll,
  reduceMotion,
  shows,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import { openGame } from '../testing/screen.ts';

const pool = [
  { kind: 'win', target: 1, reward: { gold: 77 } },
  { kind: 'stars', target: 5, reward: { gems: 2 } },
];
const tiers = [{ xp: 60, free: { asset: 'gold', amount: 100 }, paid: { asset: 'gems' } }];

const toMidnight = (host, early = 0) =>
  host.advance(nextMidnight(host.clock.now()) - host.clock.now() - early);
/** Just before midnight, since an open page has a timer for every second that the clock passes. */
const open = (prepare?) =>
  openGame({
    config: { fusion: { mission: { pool } }, pass: { fusion: { tiers } } },
    prepare: (guest, host) => toMidnight(host, 2000).then(() => prepare?.(guest)),
  });
const named = (analytics, start) => analytics.filter(({ name }) => name.startsWith(start));

describe('09 Missões + Passe', () => {
  before(() => reduceMotion());

  it('Sempre mostrar recompensa por missão: open, complete or claimed', async () => {
    const { element, guest, analytics } = await open();
    await until(() => queryAll(element, 'fusion-mission-watch')[0]);
    await win(guest, 1, 3);
    await shows(element, 'Missão concluída! Vença 1 fase');
    await press(element, 'Missões: 2 pendências');
    await shows(element, '3/5');
    const rewards = () => queryAll(element, '.missions .reward .amount').map(textOf);
    expect(rewards()).to.have.members(['77 Ouro', '2 Gemas']);
    await press(element, 'Coletar tudo (1)');
    await shows(element, 'Coletada');
    await shows(element, 'Você ganhou');
    expect(rewards()).to.have.members(['77 Ouro', '2 Gemas']);
    expect(named(analytics, 'mission')).to.have.deep.members([
      { name: 'mission_progress', mission: 'win', done: 1, target: 1 },
      { name: 'mission_progress', mission: 'stars', done: 3, target: 5 },
      { name: 'missions_open' },
      { name: 'mission_claim_all', count: 1 },
    ]);
  });

  it('Progresso em tempo real: from the pause, the run counts move by move, and once at its end', async () => {
    const tasks = [
      { kind: 'score', target: 90_000, reward: { gold: 1 } },
      { kind: 'clear', target: 3, reward: { gold: 1 } },
    ];
    const { element, game } = await openGame({ config: { fusion: { mission: { pool: tasks } } } });
    await press(element, 'JOGAR');
    await until(() => game.run.frame && game.me.fusion.liveRun);
    game.run.swap(legalSwaps(game.run.frame.view.board)[0]);
    const score = await until(() => game.run.frame.view.score);
    const count = `${score.toLocaleString('pt-BR')}/90.000`;
    await press(element, 'Pausa');
    await press(element, 'Missões');
    await shows(element, count);
    await shows(element, 'Vale ao fim da fase');
    expect(button(element, 'Coletar tudo').disabled).to.equal(true);

    await game.run.giveUp();
    await until(() => button(element, 'Coletar tudo (1)'));
    expect(textOf(element)).to.contain(count);
  });

  it('Reset: an open list turns at midnight and keeps what was earned, and the card leads to the tracks', async () => {
    const { element, host } = await open((guest) => win(guest, 1, 3));
    await press(element, 'Missões: 2 pendências');
    await shows(element, '3/5');
    await toMidnight(host);
    await shows(element, '0/5');
    await press(element, 'Coletar: Guardado de dias anteriores');
    await shows(element, 'Você ganhou 77 Ouro');
    queryAll(element, '.vip')[0].click();
    await shows(element, 'Trilha VIP');
    await press(element, 'Coletar tudo (1)');
    await shows(element, 'Você ganhou 100× Ouro!');
  });
});

describe('11 Recompensa diária', () => {
  before(() => reduceMotion());

  it('Dia atual com destaque forte: it is ticked by a claim, and moves on at midnight with the badge', async () => {
    const { element, host, analytics } = await open();
    const days = () => queryAll(element, '.week ol > li').map(({ className }) => className.trim());
    await press(element, 'Diário: 1 pendência');
    await shows(element, 'Grande prêmio');
    await press(element, 'Coletar');
    await press(element, 'Oba!');
    await shows(element, 'Próxima recompensa em');
    expect(days().slice(0, 2)).to.eql(['today claimed', '']);
    await until(() => button(element, 'Diário'));
    await toMidnight(host);
    await until(() => days()[1] === 'today' && button(element, 'Diário: 1 pendência'));
    expect(days()[0]).to.equal('claimed');
    expect(named(analytics, 'daily')).to.eql([
      { name: 'daily_open', day: 1 },
      { name: 'daily_claim', day: 1, streak: 1 },
    ]);
  });
});
