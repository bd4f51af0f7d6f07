import { expect } from 'chai';
import { configure, testArcade } from '../../party/testing/arcade.ts';
import { device } from '../client/testing/device.ts';
import {
  button,
  press,
  queryAll,
  record,
  reduceMotion,
  textOf,
  until,
} from '../core/testing/dom.ts';
import { open, pair, playable, playCard, read, shows } from './testing/players.ts';

describe('<penalty-arena>', () => {
  let host;
  beforeEach(async () => {
    host = testArcade();
    await reduceMotion();
  });

  describe('the lobby', () => {
    it('asks nothing of the server before a tap, even to teach the rules', async () => {
      const requests = [];
      const arena = await open({ ...device(host), fetch: (url) => requests.push(url) });
      await press(arena, 'Como jogar');
      await shows(arena, 'Cartas iguais, defesa');
      await press(arena, 'Fechar');
      await until(() => !read(arena, 'vira-dialog'));
      expect(requests).to.eql([]);
    });

    it('leaves the queue when the search is cancelled', async () => {
      const quitter = await open(device(host));
      await press(quitter, 'Jogar online');
      await until(() => !textOf(quitter).includes('Conectando') && button(quitter, 'Cancelar'));
      await host.settle();
      await press(quitter, 'Cancelar');
      await host.settle();
      await pair(host);
      expect(textOf(quitter)).to.include('Jogar online');
    });

    it('offers the bot after ten seconds alone, at the chosen level', async () => {
      const arena = await open(device(host));
      const [select] = await until(
        () => queryAll(arena, 'select').length && queryAll(arena, 'select'),
      );
      select.value = 'equilibrium';
      select.dispatchEvent(new Event('change'));
      await press(arena, 'Jogar online');
      await until(() => !textOf(arena).includes('Conectando') && button(arena, 'Cancelar'));
      await host.settle();
      await host.advance(9999);
      expect(textOf(arena)).not.to.include('Jogar contra o robô');
      await host.advance(1);
      await press(arena, 'Jogar contra o robô');
      const { view } = await until(() => queryAll(arena, 'arena-match')[0]);
      expect(view.players[1].bot).to.equal('equilibrium');
    });

    it('says that the server is down, and starts the match once it is back', async () => {
      host.stop();
      const arena = await open(device(host));
      await press(arena, 'Jogar contra o robô');
      await shows(arena, 'Sem conexão com o servidor.');
      await shows(arena, 'Jogo parado');
      host.start();
      await press(arena, 'Tentar de novo');
      await shows(arena, 'Mão do robô');
      expect(textOf(arena)).not.to.include('Sem conexão');
    });

    it('speaks English, and changes language in the middle of a match', async () => {
      const arena = await open(device(host), 'en');
      await press(arena, 'Play against the bot');
      await shows(arena, 'You 0, Bot 0.');
      arena.lang = 'pt-BR';
      await shows(arena, 'Você 0, Robô 0.');
      expect(textOf(arena)).not.to.include('Play card');
    });
  });

  describe('a match', () => {
    it('tells each page about a kick from its own side', async () => {
      const { kicker, defender } = await pair(host);
      const [scored, conceded] = [record(kicker, 'arena-kick'), record(defender, 'arena-kick')];
      await playCard(kicker, 'Esquerda');
      await playCard(defender, 'Direita');
      await until(() => scored.length && conceded.length);
      const kick = {
        matchId: scored[0].matchId,
        turn: 1,
        kick: 'left',
        defence: 'right',
        goals: 1,
      };
      expect(scored).to.eql([{ ...kick, kicker: 'you', score: { you: 1, opponent: 0 } }]);
      expect(conceded).to.eql([{ ...kick, kicker: 'opponent', score: { you: 0, opponent: 1 } }]);
    });

    it('puts a card on the table before the server has answered', async () => {
      const { kicker } = await pair(host);
      await press(kicker, 'Centro');
      await until(() => button(kicker, 'Jogar carta').matches(':enabled'));
      button(kicker, 'Jogar carta').click();
      await kicker.updateComplete;
      expect(kicker.shadowRoot.querySelector('arena-match').sent).to.equal('center');
    });

    it('ends once, with the score, and offers another', async () => {
      await configure(host, { arena: { kicksEach: 1 } });
      const { kicker, defender } = await pair(host);
      const ends = record(kicker, 'arena-end');
      await playCard(kicker, 'Esquerda');
      await playCard(defender, 'Centro');
      await playCard(defender, 'Direita');
      await playCard(kicker, 'Direita');
      await shows(kicker, 'Você venceu nos pênaltis!');
      await shows(defender, 'Não foi desta vez.');
      await press(kicker, 'Jogar de novo');
      await press(defender, 'Jogar de novo');
      // The match set their ratings apart, so they meet once the window has widened.
      await until(() =>
        [kicker, defender].every(
          (it) => button(it, 'Cancelar') && !textOf(it).includes('Conectando'),
        ),
      );
      await host.settle();
      await host.advance(5000);
      await shows(kicker, 'Você 0, Rival 0.');
      expect(ends.map(({ score }) => score)).to.eql([{ you: 1, opponent: 0 }]);
    });

    it('is played again when one offers a rematch and the other accepts, until one leaves', async () => {
      const { kicker, defender } = await pair(host);
      const ends = record(kicker, 'arena-end');
      const resign = (arena) =>
        queryAll(arena, 'arena-match')[0].dispatchEvent(new Event('resign'));
      resign(kicker);
      await press(kicker, 'Revanche');
      await shows(kicker, 'Revanche pedida.');
      await press(defender, 'Aceitar revanche');
      await shows(defender, 'Sua vez de chutar!');
      expect(ends).to.have.length(1);

      resign(defender);
      await press(defender, 'Voltar ao início');
      await shows(kicker, 'O rival já saiu.');
      expect(button(kicker, 'Revanche').disabled).to.equal(true);
    });

    it("counts down on the server's clock, however wrong the phone's is", async () => {
      const hour = 3_600_000;
      const clock = {
        now: () => host.clock.now() + hour,
        at: (instant, then) => host.clock.at(instant - hour, then),
      };
      const arena = await open({ ...device(host), clock });
      await press(arena, 'Jogar online');
      await press(await open(device(host)), 'Jogar online');
      await until(() => read(arena, 'arena-clock') === '20');
      await host.advance(2500 + 7000);
      await until(() => read(arena, 'arena-clock') === '13');
      await host.advance(10_000);
      const clocks = () => queryAll(document.body, 'arena-clock').map(textOf).sort().join();
      // Only the player whose move it is gets the spoken warning.
      await until(() => clocks() === '3,3 Restam 5 s');
    });

    it('is shown to someone else by the `match` attribute, until that is removed', async () => {
      const { kicker } = await pair(host);
      const spectator = await open(device(host));
      spectator.setAttribute('match', queryAll(kicker, 'arena-match')[0].matchId);
      await until(() => read(spectator, 'arena-scoreboard'));
      expect(playable(spectator)).to.eql([]);
      spectator.removeAttribute('match');
      await shows(spectator, 'Jogar online');
    });

    it('warns a player whose time ran out', async () => {
      const { kicker, defender } = await pair(host);
      await host.advance(22_500);
      await shows(kicker, 'Tempo esgotado! Mais 2 e você perde.');
      await shows(defender, 'Sua vez de defender!');
    });

    it('is resigned only after a confirmation', async () => {
      const { kicker, defender } = await pair(host);
      await playCard(kicker, 'Centro');
      await playCard(defender, 'Centro');
      await press(kicker, 'Desistir');
      await press(kicker, 'Continuar');
      await until(() => !read(kicker, 'vira-dialog'));
      expect(textOf(defender)).not.to.include('desistiu');
      await press(kicker, 'Desistir');
      await press(await until(() => queryAll(kicker, 'vira-dialog')[0]), 'Desistir');
      await shows(defender, 'O rival desistiu.');
    });
  });

  describe('a seat', () => {
    it('waits for a player who left, and is theirs again after a reload', async () => {
      const { kicker, defender } = await pair(host);
      await playCard(kicker, 'Direita');
      await shows(defender, 'Sua vez de defender!');
      defender.remove();
      await host.advance(5100);
      await until(() => read(kicker, 'arena-absence').startsWith('15 O rival caiu.'));

      const reloaded = await open(defender.transport);
      await shows(reloaded, 'Sua vez de defender!');
      await until(() => !read(kicker, 'arena-absence'));
    });

    it('goes to a second tab, and comes back when the first asks', async () => {
      const { kicker } = await pair(host);
      const second = await open(kicker.transport);
      await shows(kicker, 'Aberto em outra aba');
      expect(playable(kicker)).to.eql([]);
      await press(kicker, 'Continuar aqui');
      await shows(second, 'Aberto em outra aba');
      await until(() => playable(kicker).length === 3);
    });

    it('is given up for the lobby when the server has lost the match', async () => {
      const sameSecret = { VIRA_SECRET: 'a'.repeat(64) };
      host = testArcade(1, sameSecret);
      const { kicker } = await pair(host);
      const errors = record(kicker, 'vira-error');
      host.stop();
      await until(() => playable(kicker).length === 0);
      const { fetch, WebSocket } = testArcade(2, sameSecret);
      Object.assign(kicker.transport, { fetch, WebSocket });
      dispatchEvent(new Event('online'));
      await shows(kicker, 'Jogar online');
      expect(errors.at(-1).code).to.equal('not_found');
    });

    it('keeps its cards while the server is down, and plays on after it', async () => {
      const { kicker, defender } = await pair(host);
      host.stop();
      await until(() => playable(kicker).length === 0);
      host.start();
      dispatchEvent(new Event('online'));
      await playCard(kicker, 'Esquerda');
      await shows(defender, 'Sua vez de defender!');
    });
  });
});
