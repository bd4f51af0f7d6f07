import { expect } from 'chai';
import { render } from 'lit';
import { CREATURES } from '../../../party/fusion/rules/dragon/creatures.ts';
import { mount, queryAll, reduceMotion, until } from '../../core/testing/dom.ts';
import { chest } from '../art/chest.ts';
import * as emblems from '../art/emblems.ts';
import { logo } from '../art/logo.ts';
import { sceneryOf } from '../art/worlds/index.ts';
import { pictureOf } from '../goods/pictures.ts';
import './boss.ts';
import './dragon.ts';

const GOODS = 'gold gems energy star revive shuffle remix undo hint turbo'.split(' ');
const MOODS = ['calm', 'winding', 'hurt', 'defeated'];
const TIMING = ['offset', 'computedOffset', 'easing', 'composite'];
const FIGURES = [
  ...['calm', 'happy', 'sad'].map((mood) => ['fusion-dragon', { mood }]),
  ...MOODS.map((mood) => ['fusion-boss-figure', { mood }]),
];

function drawn(template) {
  const box = document.createElement('div');
  render(template, box);
  return box;
}

const shapes = (root) =>
  queryAll(root, 'path')
    .map((path) => path.getAttribute('d'))
    .join();
const animations = (figure) => figure.shadowRoot.getAnimations();

/** The gradients that a drawing asks for and does not bring with it. */
const missingPaints = (root) =>
  queryAll(root, '[fill^="url"]')
    .map((shape) => /#[\w-]+/.exec(shape.getAttribute('fill'))[0])
    .filter((id) => !(root.shadowRoot ?? root).querySelector(id));

describe('pictures', () => {
  it('each is different, and has no id that could clash with a copy of itself', () => {
    const pictures = [
      ...[...GOODS, 'anything else'].map(pictureOf),
      ...['wood', 'silver', 'gold'].flatMap((tier) => [chest(tier), chest(tier, true)]),
      ...Object.values(emblems).map((emblem) => emblem()),
      logo(),
    ].map(drawn);
    expect(new Set(pictures.map(shapes)).size).to.equal(pictures.length);
    expect(pictures.flatMap((it) => queryAll(it, '[id], [fill^="url"]')).length).to.equal(0);
  });

  it('eggs, fragments and creatures are fetched, and none is left as a gift', async () => {
    const finds =
      'egg-common egg-rare egg-epic hourglass fragment-fire fragment-air dragon-air-1 legend-air';
    const pictures = [...finds.split(' '), 'anything else'].map(pictureOf).map(drawn);
    await until(() => pictures.every(shapes));
    expect(new Set(pictures.map(shapes)).size).to.equal(pictures.length);
  });

  it('a far world is plain until it is fetched, and is there at once from then on', async () => {
    for (const world of ['glacier', 'sky']) {
      const first = drawn(sceneryOf(world));
      expect(queryAll(first, 'path').length).to.equal(1);
      await until(() => first.querySelector('.lake'));
      expect(missingPaints(first)).to.deep.equal([]);
      expect(shapes(drawn(sceneryOf(world))) === shapes(first)).to.equal(true);
    }
  });
});

describe('figures', () => {
  it('each of the 36 creatures has its own picture, with all its paints', async () => {
    const looks = new Set();
    for (const { id } of CREATURES) {
      const figure = await mount('fusion-dragon', { creature: id, still: true });
      await until(() => shapes(figure));
      expect(missingPaints(figure)).to.deep.equal([]);
      looks.add(shapes(figure));
      figure.remove();
    }
    expect(looks.size).to.equal(36);
  });

  it('every boss is drawn differently in each form and mood, with all its paints', async () => {
    const looks = new Set();
    for (const boss of ['magma', 'glacier', 'storm']) {
      for (const form of MOODS.flatMap((mood) => [{ mood }, { mood, great: true }])) {
        const figure = await mount('fusion-boss-figure', { boss, ...form });
        expect(missingPaints(figure)).to.deep.equal([]);
        looks.add(shapes(figure));
        figure.remove();
      }
    }
    expect(looks.size).to.equal(24);
  });

  it('move only by the transform and opacity of whole boxes, so nothing is repainted', async () => {
    const moved = new Set();
    for (const [tag, properties] of FIGURES) {
      for (const { effect } of animations(await mount(tag, properties))) {
        const names = effect
          .getKeyframes()
          .flatMap(Object.keys)
          .filter((it) => !TIMING.includes(it));
        for (const name of names) moved.add(`${effect.target.localName} ${name}`);
      }
    }
    expect([...moved]).to.have.members(['div transform', 'div opacity']);
  });

  it('stand still at low quality and with reduced motion', async () => {
    const figures = await Promise.all(FIGURES.map(([tag, properties]) => mount(tag, properties)));
    const running = () => figures.flatMap(animations).filter((it) => it.playState === 'running');
    expect(running().length).to.be.above(0);
    for (const figure of figures) figure.style.setProperty('--_idle', 'paused');
    expect(running().length).to.equal(0);
    for (const figure of figures) figure.style.removeProperty('--_idle');
    await reduceMotion();
    expect(running().length).to.equal(0);
  });
});
