import { expect } from 'chai';
import { memoryArcade } from '../../../party/memory.ts';
import '../../account/testing/account-game.ts';
import { device } from '../../client/testing/device.ts';
import {
  mount,
  press,
  queryAll,
  reduceMotion,
  shows,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import '../index.ts';
import { VIEWS } from './testing/views.ts';

const texts = (game, selector) => queryAll(game, selector).map(textOf);

async function coachOf(view, lang = 'pt-BR', width = 375) {
  const game = await mount('account-game', { transport: device(memoryArcade()), lang }, width);
  game.account.show(() => import('./coach.ts'), { view });
  await until(() => texts(game, 'arena-coach')[0]);
  return game;
}

describe('the coach', () => {
  beforeEach(() => reduceMotion());

  it('opens on the costliest choice, with the best mix, the cost and the luck', async () => {
    const game = await coachOf(VIEWS.win());
    await shows(game, 'Sua maior lição está no lance 4.');
    expect(texts(game, '.advice')).to.eql([
      'Em média, essa carta custa 6 pontos de chance. A sorte deu 13 pontos.',
    ]);
    expect(texts(game, '.mix li')).to.eql([
      'Esquerda 0 % rival tinha 3 sua',
      'Centro 34 % rival tinha 1',
      'Direita 66 % rival tinha 3',
    ]);
    expect(texts(game, '.totals .figure')).to.eql(['−6', '0', '+56']);
  });

  it('moves between kicks by its buttons and by a tap on the chart', async () => {
    const game = await coachOf(VIEWS.win());
    await press(game, 'Lance anterior');
    await shows(game, 'Chance: de 83% para 93%');
    queryAll(game, '.target')[9].dispatchEvent(new MouseEvent('click'));
    await shows(game, 'Você só tinha essa direção.');
    await press(game, 'Próximo lance');
    await shows(game, 'Boa escolha! A sorte deu 18 pontos.');
  });

  it('gives the chart as a table, and leaves VIP kicks without a grade', async () => {
    const game = await coachOf(VIEWS.withVip(), 'en', 300);
    const rows = texts(game, 'tr').slice(1);
    expect(rows[0]).to.equal('1 68 % 0 0 +18');
    expect(rows.flatMap((row, i) => (row.includes('not graded') ? i + 1 : []))).to.eql([4, 6]);
    queryAll(game, '.target')[3].dispatchEvent(new MouseEvent('click'));
    await shows(game, 'the coach does not grade this kick');
    expect(texts(game, '.mix')).to.eql([]);
    const [coach] = queryAll(game, 'arena-coach');
    expect(coach.scrollWidth).to.equal(coach.clientWidth);
  });

  it('says when a match ended early, had no kicks or is too long to solve', async () => {
    await shows(await coachOf(VIEWS.resignation()), 'o gráfico para no último lance');
    await shows(await coachOf(VIEWS.noKicks()), 'antes da primeira cobrança');
    await shows(await coachOf(VIEWS.tooLong()), 'até 7 chutes');
  });
});
