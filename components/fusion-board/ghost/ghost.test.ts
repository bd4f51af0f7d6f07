import { expect } from 'chai';
import { legalSwaps } from '../../../party/fusion/rules/swap.ts';
import {
  bracketOf,
  enterChallenge,
  playChallenge,
} from '../../../party/fusion/testing/challenge.ts';
import { DAY_MS } from '../../../party/platform/rules/time.ts';
import { Guest } from '../../../party/testing/arcade.ts';
import { accessibilityProblems } from '../../core/testing/accessibility.ts';
import {
  button,
  press,
  queryAll,
  reduceMotion,
  shows,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import { cells, labels, openGame, rendered, tapSwap } from '../testing/screen.ts';

const config = { fusion: { challenge: { moves: 5, ghostsADay: 1 } } };
const pt = (value) => value.toLocaleString('pt-BR');
const one = (element, selector) => until(() => queryAll(element, selector)[0]);
const texts = (element, selector) => queryAll(element, selector).map(textOf);
const gapOf = (delta) =>
  delta === 0 ? 'Empate' : `${pt(Math.abs(delta))} ${delta > 0 ? 'à frente' : 'atrás'}`;

async function startRace(prepare?) {
  const visit = await openGame({ page: 'ghost', config, prepare });
  await press(visit.element, 'Correr');
  const race = await one(visit.element, 'fusion-ghost-race');
  await one(race, '.rival');
  const { bracketId } = visit.game.me.challenge.ghostReplay;
  const move = async () => {
    const { board, turn } = visit.game.run.frame.view;
    tapSwap(visit.element, legalSwaps(board, 1)[0]);
    await until(() => race.rested?.turn === turn + 1);
    await rendered();
    return visit.game.run.frame.view.score;
  };
  return {
    ...visit,
    race,
    bracketId,
    move,
    ghost: (await bracketOf(visit.guest, bracketId)).rival,
  };
}

/** Another player races first, and so leaves a ghost. */
const haunt = async (_, host) => playChallenge(await Guest.arrive(host), 'ghost');

describe('14a Desafio fantasma', () => {
  beforeEach(() => reduceMotion());

  it("Ghost: the race goes on with no word from the bracket, against a labelled bot's score after as many moves", async () => {
    const { race, move, ghost, analytics } = await startRace();
    expect(texts(race, '.bot')).to.eql(['Robô']);
    Object.defineProperty(race, 'bracket', { get: () => undefined, set() {} });
    const scores = [await move(), await move()];
    const deltas = scores.map((score, index) => score - ghost.scores[index]);
    expect(texts(race, '.gap')).to.eql([gapOf(deltas[1])]);
    expect(texts(race, 'tbody tr')).to.eql([
      `2 +${pt(scores[1] - scores[0])} +${pt(ghost.scores[1] - ghost.scores[0])}`,
      `1 +${pt(scores[0])} +${pt(ghost.scores[0])}`,
    ]);
    expect(texts(race, '[role="status"]')[0])
      .to.match(/^Lance 2/)
      .and.contain(gapOf(deltas[1]));
    expect(analytics.filter(({ name }) => name.startsWith('ghost'))).to.eql([
      { name: 'ghost_view', isBot: true },
      { name: 'ghost_delta_update', move: 1, delta: deltas[0] },
      { name: 'ghost_delta_update', move: 2, delta: deltas[1] },
    ]);
  });

  it('Anti-cheat, Sem dessync entre score local e servidor, Resultado: the bar ends on the scores of the server, and the page shows the place', async () => {
    const { element, game, guest, race, move, ghost, bracketId } = await startRace(haunt);
    expect(texts(race, '.bot')).to.eql([]);
    for (let made = 0; made < 5; made++) await move();
    await until(() => game.me.challenge.ghostReplay.finish);
    const { you } = await bracketOf(guest, bracketId);
    expect(texts(race, '.gap')).to.eql([gapOf(you.score - ghost.score)]);
    expect(texts(race, 'tbody tr')[0]).to.eql(
      `5 +${pt(you.score - you.scores[3])} +${pt(ghost.score - ghost.scores[3])}`,
    );
    game.go('ghost');
    await shows(await one(element, 'fusion-ghost'), `Anônimo ${pt(ghost.score)}`);
    expect(textOf(element)).to.contain(`#${you.place} de 2 entre os jogadores`);
    expect(textOf(element)).to.contain(
      you.score > ghost.score ? 'Você venceu!' : 'fantasma venceu',
    );
    expect(button(element, 'Correr').disabled).to.equal(true);
  });

  it('a race that is resumed still shows the moves made before', async () => {
    let player;
    const prepare = async (guest) => {
      player = await enterChallenge(guest, 'ghost');
      await player.send(player.nextSwap());
    };
    const { element } = await openGame({ config, prepare });
    const row = await one(await one(element, 'fusion-ghost-race'), 'tbody tr');
    expect(textOf(row)).to.contain(`1 +${pt(player.view.score)} +`);
  });

  it('ghostReplay ref: both runs replay move for move, and the shorter waits on its last board', async () => {
    let player;
    const prepare = async (guest, host) => {
      await haunt(guest, host);
      player = await playChallenge(guest, 'ghost', { moves: 2 });
    };
    const { element, game, guest, host } = await openGame({ page: 'ghost', config, prepare });
    const { you, rival } = await bracketOf(guest, game.me.challenge.ghostReplay.bracketId);
    await press(element, 'Ver replay');
    await shows(element, 'Lance 0 de 5');
    const boards = () => queryAll(element, 'fusion-grid').map((grid) => labels(grid).join());
    const [deal, rivalDeal] = boards();
    expect(cells(element)).to.have.length(2 * player.view.board.pieces.length);
    expect(rivalDeal).to.equal(deal);
    const isAt = async (move) => {
      await rendered();
      const scores = [you.scores[Math.min(move, 2) - 1], rival.scores[move - 1]];
      expect(texts(element, '.lane .score')).to.eql(scores.map(pt));
    };
    await press(element, 'Próximo lance');
    await isAt(1);
    await press(element, 'Assistir');
    await rendered();
    await host.advance(1200);
    await isAt(2);
    await press(element, 'Pausar');
    await rendered();
    await host.advance(1200);
    await isAt(2);
    Object.assign(await one(element, '[type="range"]'), { value: 5 }).dispatchEvent(
      new Event('input'),
    );
    await isAt(5);
    await press(element, 'Lance anterior');
    await isAt(4);
    expect(textOf(element)).to.contain('Fim da partida').and.contain('a partida abre em');
    expect(button(element, 'Baixar o registro da partida')).to.equal(undefined);
    expect(await accessibilityProblems(element)).to.eql([]);
  });

  it('a replay that is refused offers another try, and one whose seed has opened gives its log', async () => {
    let player;
    const prepare = async (guest, host) => {
      player = await playChallenge(guest, 'ghost', { moves: 1 });
      await host.advance(DAY_MS);
    };
    const { element, game } = await openGame({ page: 'ghost', prepare });
    game.show(() => import('../replay/replay.ts'), { bracketId: 'demo.nothing' });
    const replay = await one(element, 'fusion-replay');
    await one(replay, '.notice button');
    expect(queryAll(replay, 'fusion-grid')).to.have.length(0);
    game.close();
    await press(element, 'Ver replay');
    let saved;
    HTMLAnchorElement.prototype.click = function () {
      saved = this.href;
    };
    await press(element, 'Baixar o registro da partida');
    await until(() => saved).finally(() => delete HTMLAnchorElement.prototype.click);
    const log = await (await fetch(saved)).json();
    expect(log).to.include({ runId: player.runId, score: player.view.score });
  });
});
