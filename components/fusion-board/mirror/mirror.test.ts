import { expect } from 'chai';
import { greedyBot } from '../../../party/fusion/rules/bots/greedy.ts';
import {
  enterChallenge,
  finishChallenge,
  playChallenge,
} from '../../../party/fusion/testing/challenge.ts';
import { seededChance } from '../../../party/platform/chance.ts';
import { spellCode } from '../../../party/platform/rules/spoken-code.ts';
import { playerDevice } from '../../client/testing/device.ts';
import {
  button,
  mount,
  press,
  queryAll,
  record,
  reduceMotion,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import { cells, openGame, tapSwap } from '../testing/screen.ts';
import feature from './feature.ts';

beforeEach(() => reduceMotion());
afterEach(() => history.replaceState(null, '', location.pathname + location.search));

const config = { fusion: { challenge: { moves: 5 } } };
const figure = (value) => value.toLocaleString('pt-BR');
const shows = (element, selector, text) =>
  until(() => queryAll(element, selector).some((it) => textOf(it).includes(text)));
const stranger = async (host) => (await playerDevice(host)).guest;

async function move(element, game) {
  await until(() => cells(element).length > 0 && !queryAll(element, '.stage.busy').length);
  const { view } = game.run.frame;
  tapSwap(element, greedyBot(view, seededChance(1)));
  await until(() => game.run.frame.view.turn > view.turn);
}

async function giveUp(element) {
  await press(element, 'Pausa');
  await shows(element, 'fusion-pause', 'não há outra tentativa');
  await press(element, 'Desistir');
}

describe('03 Home', () => {
  it('Evento: the shortcut counts down, has a badge until the attempt is used, and explains the mirror rule', async () => {
    const { element, game, guest, analytics } = await openGame({ config });
    const shortcut = await until(() =>
      queryAll(element, '.entry').find((it) => textOf(it).includes('Evento')),
    );
    expect(shortcut.querySelector('.badge').textContent).to.equal('1');
    expect(shortcut.nextElementSibling.until).to.equal(game.me.challenge.closesAt);
    shortcut.click();
    await shows(element, 'fusion-mirror', 'o mesmo tabuleiro e as mesmas peças');
    expect(analytics).to.deep.include({ name: 'mirror_open' });

    await playChallenge(guest, 'mirror', { moves: 1 });
    await shows(element, 'fusion-mirror', 'Só você terminou');
    expect(feature.badge(game.me, game)).to.equal(0);
    expect(feature.badge(game.me, { now: () => game.me.challenge.closesAt })).to.equal(1);
  });
});

describe('14 Desafio espelhado', () => {
  it("Fairness, Pontuação, Recompensa: the rival's board with no help, a place by score, season points, and no second attempt", async () => {
    const { element, game, host, analytics } = await openGame({ config, page: 'mirror' });
    const [moves, ends] = [record(element, 'fusion-move'), record(element, 'fusion-end')];
    const rival = await enterChallenge(await stranger(host), 'mirror');
    const dealt = rival.view.board;
    await finishChallenge(rival);

    await press(element, 'JOGAR');
    await shows(element, 'fusion-versus', figure(rival.view.score));
    expect(game.run.frame.view.board).to.eql(dealt);
    expect(queryAll(element, 'fusion-kit, fusion-tutorial, .doubling, .targets').length).to.equal(
      0,
    );
    await move(element, game);
    await giveUp(element);
    const {
      runId,
      view: { score },
    } = game.run.frame;
    await shows(element, '.gains', `${score > rival.view.score ? 1 : 2}º de 2`);
    await shows(element, '.gains', `+${figure(score)}`);
    expect(moves).to.eql([{ score, movesLeft: 4 }]);
    expect(ends).to.eql([
      { runId, score, result: 'finished', challenge: 'mirror', reason: 'gave-up' },
    ]);
    expect(analytics).to.deep.include.members([
      { name: 'mirror_play_click', kind: 'mirror' },
      { name: 'mirror_finish', kind: 'mirror', score },
    ]);

    await press(element, 'Seu grupo');
    await shows(element, '.rows [aria-current="true"]', figure(score));
    expect(!!button(element, 'JOGAR')).to.equal(false);
    game.challenge('mirror');
    await shows(element, '[role="alert"]', 'Você já usou a sua tentativa');
    expect(host.faults).to.eql([]);
  });

  it('eventRun: a reload goes back into the run', async () => {
    const { element, game, transport } = await openGame({ config });
    game.challenge('mirror');
    await move(element, game);
    const { score } = game.run.frame.view;
    element.remove();
    const again = await mount('fusion-board', { transport });
    await shows(again, 'fusion-versus', 'Faça a marca a bater');
    await shows(again, '.hud .score', figure(score));
  });

  it("opens a friend's link, leaves the address alone, and shows the friend's score live", async () => {
    const { element, host } = await openGame({ config });
    const maker = await stranger(host);
    await maker.command({ type: 'consent.accept' });
    await maker.command({ type: 'challenge.invite' });
    const { code } = (await maker.me()).challenge.invite;
    const hash = (location.hash = `#vira-challenge=${spellCode(code)}`);
    await press(element, 'Começar');
    await shows(element, 'fusion-versus', 'Não começou');

    const friend = await enterChallenge(maker, 'friend', code);
    await friend.send(friend.nextSwap());
    await shows(element, 'fusion-versus', `${figure(friend.view.score)} pontos atrás`);
    await giveUp(element);
    await finishChallenge(friend, 1);
    await shows(element, 'vira-dialog', 'Não foi dessa vez');
    await press(element, 'Início');
    await until(() => button(element, 'JOGAR'));
    expect(queryAll(element, 'fusion-friend').length).to.equal(0);
    expect(location.hash).to.equal(hash);
  });

  it('says what is wrong with a typed code, and makes a link to `share-url`', async () => {
    const properties = { shareUrl: 'https://example.com/play' };
    const { element, game } = await openGame({ page: 'mirror', properties });
    await press(element, 'Amigo');
    for (const [typed, answer] of [
      ['abc', 'O código tem 8'],
      ['K7M2-QX9P', 'Não achamos esse desafio'],
    ]) {
      (await until(() => queryAll(element, 'input.code')[0])).value = typed;
      await press(element, 'Entrar');
      await shows(element, '[role="alert"]', answer);
    }
    await press(element, 'Criar link');
    const { value } = await until(() => queryAll(element, '[readonly]')[0]);
    expect(value).to.equal(
      `https://example.com/play#vira-challenge=${spellCode(game.me.challenge.invite.code)}`,
    );
  });
});
