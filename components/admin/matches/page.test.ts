import { expect } from 'chai';
import { Duel } from '../../../party/arena/testing/duel.ts';
import { press, textOf } from '../../core/testing/dom.ts';
import { confirm, fill, follow, mountPage, search, see } from '../testing/pages.ts';
import MatchesPage from './page.ts';

describe('the matches page', () => {
  it('finds a live match by nickname, and replays it without its hidden card', async () => {
    const duel = await (await Duel.start()).play('lr cc r');
    await duel.a.guest.command({ type: 'profile.rename', nickname: 'Aninha' });
    await duel.host.settle();
    const page = await mountPage(MatchesPage, duel.host, { at: '#/demo/matches' });
    await search(page, 'ninguém');
    await see(page, 'Nada encontrado');
    await search(page, 'anin');
    await follow(page, 'Aninha');
    await see(page, 'Aninha chuta');
    await press(page, 'Próxima cobrança');
    await see(page, 'Cobrança 2 de 2');
    expect(textOf(page)).to.include('só abre quando a partida termina');
    expect(textOf(page)).not.to.include('Direita');
  });

  it('forces a result, verifies the log, and shows markup in a reason as text', async () => {
    const { host, a } = await (await Duel.start()).play('lr');
    const page = await mountPage(MatchesPage, host, { at: `#/demo/matches/${a.matchId}` });
    await press(page, 'Forçar resultado');
    await fill(page, 'verdict', 'seat-1');
    await confirm(page, '<img src=x> abuso');
    await see(page, '<img src=x> abuso');
    await see(page, 'Verificado neste navegador');
    expect(a.view.outcome).to.deep.equal({ reason: 'ruling', winner: 1, revision: 1 });
  });

  it("opens on one player's matches", async () => {
    const { host, a } = await Duel.start();
    const other = await Duel.start(host);
    await host.settle();
    const { playerId } = a.guest;
    const page = await mountPage(MatchesPage, host, { at: `#/demo/matches/player/${playerId}` });
    await see(page, playerId.slice(0, 6));
    expect(textOf(page)).not.to.include(other.a.guest.playerId.slice(0, 6));
  });
});
