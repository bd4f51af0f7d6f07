import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { focusedElement } from '../../core/focus.ts';
import { mount, queryAll } from '../../core/testing/dom.ts';
import { FUSING_SWAP, menagerie } from '../testing/runs.ts';
import { cells, labels, rendered, tapSwap } from '../testing/screen.ts';
import '../testing/staged-run.ts';

const FUSING = [{ type: 'run.swap', turn: 0, ...FUSING_SWAP }];

async function staged(lang = '') {
  const game = await mount('staged-run', { run: menagerie(), slow: true, lang });
  await rendered();
  return game;
}

const picked = (game) => cells(game).findIndex((cell) => cell.ariaSelected === 'true');

function centreOf(game, cell) {
  const { x, y, width, height } = cells(game)[cell].getBoundingClientRect();
  return [Math.round(x + width / 2), Math.round(y + height / 2)];
}

/** Drags down from a cell with a real mouse. `midway` runs with the button held. */
async function dragDown(game, cell, pixels, midway = () => undefined) {
  const [x, y] = centreOf(game, cell);
  await sendMouse({ type: 'move', position: [x, y] });
  await sendMouse({ type: 'down' });
  midway();
  await sendMouse({ type: 'move', position: [x, y + pixels] });
  await sendMouse({ type: 'up' });
}

async function type(...keys) {
  for (const press of keys) await sendKeys({ press });
}

it('each cell says what it holds, and then its row and column', async () => {
  expect(labels(await staged())).to.include.members([
    'Fogo, linha 1, coluna 3',
    'Ovo, linha 1, coluna 4',
    'Filhote de Fogo horizontal, linha 2, coluna 2',
    'Filhote de Água vertical, linha 2, coluna 3',
    'Dragão de Sombra, linha 3, coluna 7',
    'Ancião de Terra, linha 6, coluna 2',
    'Água no gelo, linha 7, coluna 1',
    'Luz no gelo duplo, linha 7, coluna 7',
    'Buraco, linha 8, coluna 1',
  ]);
  expect(labels(await staged('en'))[2]).to.equal('Fire, row 1, column 3');
});

it('a tap on one cell and then on its neighbour swaps them', async () => {
  const game = await staged();
  for (const cell of [27, 35]) await sendMouse({ type: 'click', position: centreOf(game, cell) });
  expect([game.asked, picked(game)]).to.eql([FUSING, -1]);
});

it('a tap further away picks that cell instead; the same cell, or a hole, lets go', async () => {
  const game = await staged();
  for (const [from, to, left] of [
    [7, 8, 8],
    [27, 27, -1],
    [48, 56, -1],
  ]) {
    tapSwap(game, { from, to });
    await rendered();
    expect(picked(game)).to.equal(left);
  }
  expect(game.asked).to.eql([]);
});

it('a drag swaps after 10 px, and less than that is a tap', async () => {
  const game = await staged();
  await dragDown(game, 27, 9);
  expect([game.asked, picked(game)]).to.eql([[], 27]);
  await dragDown(game, 27, 10);
  expect([game.asked, picked(game)]).to.eql([FUSING, -1]);
});

it('a swipe finds its cell when the host page scales the game', async () => {
  const game = await staged();
  game.parentElement.style.transform = 'scale(0.5)';
  await dragDown(game, 27, 12);
  expect(game.asked).to.eql(FUSING);
});

it('a cancelled pointer swaps nothing', async () => {
  const game = await staged();
  const [grid] = queryAll(game, '[role="grid"]');
  await dragDown(game, 27, 30, () => grid.dispatchEvent(new PointerEvent('pointercancel')));
  expect(game.asked).to.eql([]);
});

it('only the board keeps a finger from scrolling the page', async () => {
  const game = await staged();
  const trapping = queryAll(game, '*').filter((it) => getComputedStyle(it).touchAction === 'none');
  expect(trapping.map((it) => it.role)).to.eql(['grid']);
});

it('arrows move the focus and stop at the edge, and Tab leaves the board', async () => {
  const game = await staged();
  cells(game)[0].focus();
  await type('ArrowUp', 'ArrowLeft', 'ArrowDown', 'End', 'ArrowRight');
  expect(focusedElement().ariaLabel).to.equal('Sombra, linha 2, coluna 8');
  expect(cells(game).filter((cell) => cell.tabIndex === 0)).to.have.length(1);
  await type('Tab');
  expect(focusedElement().localName).to.equal('button');
});

it('Enter picks a piece and an arrow swaps it, unless Escape let it go', async () => {
  const game = await staged();
  cells(game)[27].focus();
  await type(' ', 'Escape', 'ArrowDown', 'ArrowUp');
  expect(game.asked).to.eql([]);
  await type('Enter', 'ArrowDown');
  expect(game.asked).to.eql(FUSING);
});

it('keys that the board uses do not reach the host page, and the others do', async () => {
  const game = await staged();
  const heard = [];
  game.parentElement.addEventListener('keydown', ({ key }) => heard.push(key));
  cells(game)[0].focus();
  await type('ArrowDown', 'Home', ' ', 'Escape', 's', 'Escape');
  expect(heard).to.eql(['s', 'Escape']);
});
