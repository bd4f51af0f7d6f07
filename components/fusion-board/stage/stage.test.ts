import { expect } from 'chai';
import { mustPlay } from '../../../party/fusion/rules/bots/play-out.ts';
import { bestSwap } from '../../../party/fusion/rules/hint.ts';
import { DEFAULT_SETTINGS } from '../../../party/fusion/rules/settings.ts';
import {
  bossWith,
  charged,
  runOf,
  runOn,
  SEED,
  stageWith,
} from '../../../party/fusion/rules/testing/fixtures.ts';
import { board } from '../../../party/fusion/rules/testing/picture.ts';
import { mount, queryAll, reduceMotion, textOf, until } from '../../core/testing/dom.ts';
import '../testing/staged-run.ts';
import './stage.ts';

const one = (game, selector) => queryAll(game, selector)[0];
const spoken = (game) => textOf(one(game, '[role="status"]'));
const mood = (game) => one(game, 'fusion-boss-figure').getAttribute('mood');

async function open(run, properties = {}) {
  const game = await mount('staged-run', { run, ...properties });
  await until(() => one(game, run.boss ? 'fusion-boss-figure' : '[role="gridcell"]'));
  return game;
}

/** Clicks two cells, as a screen reader does, and waits for the board to rest. */
async function swap(game, { from, to } = bestSwap(game.run, DEFAULT_SETTINGS.points)) {
  const rested = new Promise((resolve) => {
    const { turn } = game.run;
    one(game, 'fusion-stage').addEventListener('caught-up', ({ detail }) => {
      if (detail.turn > turn) resolve();
    });
  });
  for (const cell of [from, to]) queryAll(game, '[role="gridcell"]')[cell].click();
  await rested;
  await new Promise(requestAnimationFrame);
}

describe('05 Gameplay A: the stage', () => {
  beforeEach(() => reduceMotion());

  it('Turno, Match: a valid swap takes a move, and the counters show its score and its goals', async () => {
    const drawn = board`
      x X L A
      F F W F`;
    const goals = [{ type: 'rocks' }, { type: 'collect', element: 'fire', target: 50 }];
    const game = await open(runOn(drawn, { goals }));
    expect(spoken(game)).to.equal('Jogadas: 20. Pontos: 0. Quebre 2 pedras e junte 50 de Fogo.');
    await swap(game, { from: 7, to: 6 });
    expect(textOf(one(game, '.hud'))).to.equal('Jogadas 19 Meta 1 47 Fase 1 160');
    expect(spoken(game)).to.match(/^Mais 160 pontos\. .*Jogadas: 19\. .*Quebre 1 pedra e junte 47/);
  });

  it('Evitar poluição visual: a new idea gets one note, off the board, until the first move', async () => {
    const game = await open(runOf(stageWith({ idea: 'chains' })), { lang: 'en' });
    const note = await until(() => one(game, '[role="note"]'));
    expect(textOf(note)).to.contain('A chained gem cannot move.');
    const [box, grid] = [note, one(game, '[role="grid"]')].map((it) => it.getBoundingClientRect());
    expect(box.bottom <= grid.top || box.top >= grid.bottom).to.equal(true);
    await swap(game);
    expect(queryAll(game, '[role="note"]').length).to.equal(0);
  });

  it('a boss shows its health and weakness, and warns the eye and the ear a move ahead', async () => {
    const game = await open(runOf(stageWith(bossWith({ health: 900, attack: 'chain', cells: 1 }))));
    const card = () => textOf(one(game, '.card'));
    expect(card()).to.match(/900 ?\/ ?900 Ponto fraco.*Ataca em 2 jogadas/);
    expect(spoken(game)).to.contain(
      'vida do chefão. Ponto fraco: Fogo. O chefão ataca em 2 jogadas.',
    );

    await swap(game);
    const [cell] = game.run.boss.threatened;
    const place = `linha ${(cell >> 3) + 1}, coluna ${(cell % 8) + 1}.`;
    expect(card())
      .to.contain(`${900 - game.run.goals[0].done}`)
      .and.contain('Vai acorrentar!');
    expect(mood(game)).to.equal('winding');
    expect(spoken(game)).to.contain(`Depois da próxima jogada, o chefão acorrenta ${place}`);

    await swap(game);
    const isChained = game.run.board.pieces[cell].kind === 'chained';
    expect(spoken(game)).to.contain(
      isChained ? `O chefão acorrentou ${place}` : 'do chefão falhou.',
    );
    expect(mood(game)).to.equal('calm');
  });

  it('a boss flinches while it is hit, and falls with its last health', async () => {
    const game = await open(runOn(board`F F W F`, bossWith({ health: 9 })));
    const { steps } = mustPlay(game.run, { type: 'run.swap', turn: 0, from: 3, to: 2 });
    one(game, 'fusion-boss-panel').step = steps[1];
    await until(() => mood(game) === 'hurt');
    await swap(game, { from: 3, to: 2 });
    expect(mood(game)).to.equal('defeated');
    expect(spoken(game)).to.match(/Meta cumprida\.$/);
  });
});

describe('17 Evolução: the active dragon on the stage', () => {
  beforeEach(() => reduceMotion());

  it('Bônus aplicados corretamente na fase: its plate shows its charge, explains it, and its power is told', async () => {
    const game = await open(charged(runOf(stageWith(), SEED, 'dragon-fire-2')));
    const plate = await until(() => one(game, '[aria-describedby="bonus"]'));
    expect(one(game, '.guardian').creature).to.equal('dragon-fire-2');
    expect(plate.ariaLabel).to.equal('Brasa · Nv. 2. Dispara na próxima jogada!');
    plate.click();
    await until(() => !one(game, '#bonus').hidden);
    expect(textOf(one(game, '#bonus'))).to.contain('Bola de fogo Explode até 4 peças vizinhas.');

    await swap(game);
    const { charge, capacity } = game.run.companion;
    expect(spoken(game)).to.contain('Seu dragão usou o poder em 4 peças.');
    expect(plate.ariaLabel).to.equal(`Brasa · Nv. 2. Carga: ${charge} de ${capacity}`);
  });

  it('with no dragon yet, the guardian stands there and has no plate', async () => {
    const game = await open(runOf(stageWith()));
    expect(queryAll(game, '.guardian, fusion-companion').length).to.equal(1);
  });
});
