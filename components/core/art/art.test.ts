import { expect } from 'chai';
import { ink, mix, shade } from './colour.ts';
import { oval, star, tube } from './geometry.ts';

function boxOf(path) {
  const svg = document.body.appendChild(
    document.createElementNS('http://www.w3.org/2000/svg', 'svg'),
  );
  const shape = svg.appendChild(document.createElementNS(svg.namespaceURI, 'path'));
  shape.setAttribute('d', path);
  const { x, y, width, height } = shape.getBBox();
  svg.remove();
  return [x, y, width, height].map((value) => Math.round(value) + 0);
}

it('a mix lies between its two colours', () => {
  expect([0, 0.5, 1].map((t) => mix('#ff0000', '#0000ff', t))).to.eql([
    '#ff0000',
    '#800080',
    '#0000ff',
  ]);
});

it('shadows and outlines lean to red on a warm colour and to blue on a cool one', () => {
  expect([shade('#f8502f'), ink('#f8502f')]).to.eql(['#e22016', '#640a10']);
  expect([shade('#2b9bf4'), ink('#2b9bf4')]).to.eql(['#196dd8', '#0b2761']);
});

it('white and black have a grey shadow', () => {
  expect([shade('#ffffff'), shade('#000000')]).to.eql(['#d6d6d6', '#000000']);
});

it('shapes fill the boxes that their numbers describe', () => {
  expect(boxOf(oval(10, 20, 8, 4))).to.eql([2, 16, 16, 8]);
  expect(boxOf(star(20, 20, 10, 3, 4))).to.eql([10, 10, 20, 20]);
  expect(boxOf(tube('10 10 5, 40 10 5'))).to.eql([5, 5, 40, 10]);
});
