import { expect } from 'chai';
import { A, B, Table } from '../../../party/arena/testing/table.ts';
import { memoryArcade } from '../../../party/memory.ts';
import { device } from '../../client/testing/device.ts';
import { button, mount, press, queryAll, reduceMotion, until } from '../../core/testing/dom.ts';
import { open, pair, read } from '../testing/players.ts';
import '../testing/staged-match.ts';
import { TAUGHT } from './first-match.ts';
import './tutorial.ts';

const spoken = (root) => read(root, '[aria-live]');
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

describe('the tutorial', () => {
  beforeEach(() => reduceMotion());

  it('reads out a tip for each of your first four moves, and is then remembered', async () => {
    const [table, store] = [new Table(), new Map()];
    const tutorial = await mount('arena-tutorial', { view: table.view(A), store });
    const heard = [await until(() => spoken(tutorial))];
    for (const cards of ['l', 'rc', 'c', 'lrl']) {
      tutorial.view = table.play(cards).view(A);
      await tutorial.updateComplete;
      heard.push(spoken(tutorial));
    }
    expect(heard.map((words) => words.split('. ').slice(0, 2).join(': '))).to.eql([
      'Dica 1 de 4: Escolha o canto',
      '',
      'Dica 2 de 4: Adivinhe o chute',
      'Dica 3 de 4: Conte as cartas',
      'Dica 4 de 4: Olho no relógio',
    ]);
    expect(store.has(TAUGHT)).to.equal(false);
    tutorial.view = table.play('c').view(A);
    await tutorial.updateComplete;
    expect([spoken(tutorial), store.has(TAUGHT)]).to.eql(['', true]);
  });

  it('shows in a first match, and never again on a device that skipped it', async () => {
    const { kicker } = await pair(memoryArcade());
    await press(kicker, 'Pular');
    await until(() => !button(kicker, 'Pular'));

    const { store } = kicker.transport;
    const later = await open({
      ...device(memoryArcade()),
      store: new Map([[TAUGHT, store.get(TAUGHT)]]),
    });
    await press(later, 'Jogar contra o robô');
    await until(() => read(later, 'arena-scoreboard'));
    expect(queryAll(later, 'arena-tutorial').length).to.equal(0);
  });

  for (const [cards, seat, width] of [
    ['', A, 300],
    ['l', B, 375],
    ['lr cc', A, 1280],
    ['lr cc rl', B, 300],
  ]) {
    it(`covers no control, clock or hand after "${cards}" at ${width} px`, async () => {
      const view = new Table().play(cards).view(seat);
      const root = await mount('staged-match', { view }, width);
      root.style.height = '520px';
      const match = await until(() => queryAll(root, 'arena-match')[0]);
      const properties = { view, store: new Map(), slot: 'tutorial' };
      match.append(Object.assign(document.createElement('arena-tutorial'), properties));
      const mark = await until(
        () => queryAll(root, 'arena-tutorial').flatMap((it) => queryAll(it, '.mark'))[0],
      );

      const covered = queryAll(root, 'arena-clock, arena-hand, arena-rival-hand, button').filter(
        (it) =>
          !mark.contains(it) && overlap(it.getBoundingClientRect(), mark.getBoundingClientRect()),
      );
      expect(covered.map((it) => it.ariaLabel ?? it.localName)).to.eql([]);
      expect(getComputedStyle(mark).pointerEvents).to.equal('none');
    });
  }
});
