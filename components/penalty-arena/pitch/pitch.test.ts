import { expect } from 'chai';
import { VIP_CARDS } from '../../../party/arena/rules/cards.ts';
import { A, B, Table } from '../../../party/arena/testing/table.ts';
import { BALLS, CARD_BACKS, KEEPER_KITS } from '../../core/art/cosmetics.ts';
import { mount, queryAll, record, reduceMotion, until } from '../../core/testing/dom.ts';
import '../index.ts';

const revealOf = (cards) =>
  new Table()
    .grant(A, ...VIP_CARDS)
    .grant(B, ...VIP_CARDS)
    .play(cards)
    .view(A).history[0];

async function stage(cards, properties = {}) {
  const pitch = await mount('arena-pitch', properties);
  pitch.style.height = '280px';
  const arrivals = record(pitch, 'ball-arrive');
  pitch.reveal = cards && revealOf(cards);
  await pitch.updateComplete;
  return { pitch, arrivals };
}

const layer = (pitch, name) => queryAll(pitch, `[data-layer=${name}]`)[0];
const isLit = (pitch, name) => getComputedStyle(layer(pitch, name)).opacity === '1';
const moves = (pitch) => pitch.shadowRoot.getAnimations();
const paints = (element, colour) => queryAll(element, `[fill$="${colour}"]`).length > 0;

/** Which third of the goal a layer is in. */
function third(pitch, name) {
  const { x, width } = layer(pitch, name).getBoundingClientRect();
  const offset = x + width / 2 - pitch.getBoundingClientRect().x - 187.5;
  return Math.abs(offset) < 20 ? 'center' : ['left', 'right'][Number(offset > 0)];
}

describe('the pitch', () => {
  for (const [cards, ball, keeper, mood, lit] of [
    ['lr', 'left', 'right', 'sad', 'ball'],
    ['rc', 'right', 'center', 'sad', 'ball'],
    ['ll', 'left', 'left', 'happy', 'held'],
    ['cc', 'center', 'center', 'happy', 'held'],
    ['Gl', 'right', 'left', 'sad', 'gilding'],
    ['rW', 'right', 'left', 'happy', 'course-5'],
    ['rNr', 'right', 'right', 'happy', 'goggles'],
  ]) {
    it(`with reduced motion, ends ${cards} at once: ball ${ball}, keeper ${keeper} and ${mood}`, async () => {
      await reduceMotion();
      const { pitch, arrivals } = await stage(cards);
      expect([third(pitch, 'ball'), third(pitch, 'hips')]).to.eql([ball, keeper]);
      expect([mood, lit, 'headline', 'ready'].filter((it) => isLit(pitch, it))).to.eql([
        mood,
        lit,
        'headline',
      ]);
      expect(moves(pitch).filter(({ playState }) => playState !== 'finished').length).to.equal(0);
      expect(arrivals.length).to.equal(1);
    });
  }

  it('moves nothing but the transforms and opacities of whole layers', async () => {
    const { pitch } = await stage('GW');
    const effects = moves(pitch).map(({ effect }) => effect);
    const keys = effects.flatMap((effect) => effect.getKeyframes().flatMap(Object.keys));
    const timing = ['composite', 'computedOffset', 'easing', 'offset'];
    expect([...new Set(keys)]).to.have.members([...timing, 'opacity', 'transform']);
    expect([...new Set(effects.map(({ target }) => target.localName))]).to.eql(['div']);
  });

  it('gives the result away only when the ball arrives', async () => {
    const { pitch, arrivals } = await stage('lr');
    expect([arrivals.length, isLit(pitch, 'headline')]).to.eql([0, false]);
    for (const animation of [...moves(pitch), ...pitch.getAnimations()]) animation.finish();
    await until(() => arrivals.length === 1 && isLit(pitch, 'headline'));
  });

  it('goes back to waiting when a kick is skipped, with no cue left to come', async () => {
    const { pitch } = await stage('lr');
    for (const animation of moves(pitch)) animation.finish();
    pitch.reveal = undefined;
    await pitch.updateComplete;
    expect([third(pitch, 'hips'), isLit(pitch, 'ready')]).to.eql(['center', true]);
    expect(pitch.getAnimations().length).to.equal(0);
  });

  it("draws the keeper's kit, the kicker's ball and each side's card back", async () => {
    const you = { kit: 'kit-ember', ball: 'ball-neon', 'card-back': 'back-bolt' };
    const opponent = { kit: 'kit-panther', ball: 'ball-comet', 'card-back': 'retired' };
    const { pitch } = await stage(undefined, { looks: { you, opponent } });
    expect(paints(layer(pitch, 'leftArm'), KEEPER_KITS['kit-panther'].shirt)).to.equal(true);
    expect(paints(layer(pitch, 'ball'), BALLS['ball-neon'].hide)).to.equal(true);

    const cards = ['you', 'opponent'].map((team) =>
      pitch.appendChild(Object.assign(document.createElement('arena-card'), { team })),
    );
    await Promise.all(cards.map((card) => card.updateComplete));
    expect(cards.map((card) => paints(card, CARD_BACKS['back-bolt'].ground))).to.eql([true, false]);
  });
});
