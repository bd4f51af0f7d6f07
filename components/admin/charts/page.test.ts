import { expect } from 'chai';
import { addCounts } from '../../../party/stats/testing/figures.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import { queryAll, textOf, until } from '../../core/testing/dom.ts';
import { follow, mountPage, see } from '../testing/pages.ts';
import ChartsPage from './page.ts';

const chartOf = (page, title) =>
  until(() => queryAll(page, 'admin-chart').find(({ figure }) => figure.title === title));

async function open() {
  const host = testArcade();
  await addCounts(host, { 'centavos.paid': 100_000 }, 20);
  await addCounts(host, { 'players.active': 8, 'players.new': 8, 'returned.1': 2 }, 2);
  await addCounts(host, { 'players.active': 4, 'players.new': 2, 'centavos.paid': 23_450 }, 1);
  await addCounts(host, { 'event.boot_start': 100, 'event.boot_fail': 1 });
  return mountPage(ChartsPage, host, { at: '#/demo/charts' });
}

describe('the charts', () => {
  it('total the chosen period, and say which target is missed', async () => {
    const page = await open();
    await see(page, 'R$ 1.234,50');
    expect(textOf(queryAll(page, '.targets dd')[0])).to.equal('Fora da meta 1%');
    await follow(page, '7 dias');
    await see(page, 'R$ 234,50');
    const chart = await chartOf(page, 'Jogadores por dia');
    await until(() => queryAll(chart, 'rect.bar').length);
    const [eight, four] = queryAll(chart, 'rect.bar').map((bar) => bar.height.baseVal.value);
    expect(eight).to.equal(2 * four);
  });

  it('read out by keyboard and as a table, with a young cohort unknown', async () => {
    const chart = await chartOf(await open(), 'Retenção');
    const plot = await until(() => queryAll(chart, '[role=slider]')[0]);
    const stepBack = async () => {
      plot.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft' }));
      await chart.updateComplete;
      return plot.ariaValueText;
    };
    expect(await stepBack()).to.include('31 de dez.; Dia 1: sem dados');
    expect(await stepBack()).to.include('30 de dez.; Dia 1: 25%');
    expect(textOf(queryAll(chart, '.tip')[0])).to.include('25%');
    queryAll(chart, 'button')[0].click();
    const rows = await until(() => queryAll(chart, 'tbody')[0]?.rows);
    expect([...rows[27].cells].slice(1).map(textOf)).to.eql(['25%', 'sem dados', '8']);
  });

  it('say so when nobody has played', async () => {
    const page = await mountPage(ChartsPage, testArcade(), { language: 'en', width: 375 });
    await see(page, 'Nobody played in this period.');
    expect(textOf(page)).not.to.match(/NaN|undefined/);
  });
});
