import { sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { Duel } from '../../../party/arena/testing/duel.ts';
import { accessibilityProblems } from '../../core/testing/accessibility.ts';
import { button, mount, press, queryAll, textOf, until } from '../../core/testing/dom.ts';
import { BUBBLE_MS } from './emotes.ts';

let duel;

/** The element in A's seat of a real match, told of each emote as its screen would tell it. */
async function seated() {
  const { a, host } = duel;
  const send = async (intent) => {
    const { error } = await a.socket.send(intent);
    if (!error) emotes.heard = a.socket.heard('match.emote').at(-1);
    return { ok: !error, error };
  };
  const { clock } = host.runtime;
  const emotes = await mount('arena-emotes', { send, seat: a.view.you.seat, clock });
  return emotes;
}

async function rivalSays(emotes, emote) {
  await duel.b.socket.send({ type: 'match.emote', emote });
  emotes.heard = duel.a.socket.heard('match.emote').at(-1);
  await emotes.updateComplete;
}

const bubbles = (emotes) => queryAll(emotes, '.bubble').map(textOf).join(' | ');

async function choose(emotes, name) {
  await press(emotes, 'Reações');
  await press(emotes, name);
  await emotes.updateComplete;
}

describe('emotes', () => {
  beforeEach(async () => (duel = await Duel.start()));
  afterEach(() => localStorage.clear());

  it("shows both players' for three seconds", async () => {
    const emotes = await seated();
    await choose(emotes, 'Boa sorte!');
    await until(() => bubbles(emotes));
    await duel.host.advance(1_000);
    await rivalSays(emotes, 'wow');
    expect(bubbles(emotes)).to.equal('Rival Uau! | Você Boa sorte!');
    await duel.host.advance(BUBBLE_MS - 1_000);
    await emotes.updateComplete;
    expect(bubbles(emotes)).to.equal('Rival Uau!');
  });

  it('says so when one comes too soon', async () => {
    const emotes = await seated();
    for (let i = 0; i < 3; i++) await duel.a.socket.send({ type: 'match.emote', emote: 'wow' });
    await choose(emotes, 'Uau!');
    expect(await until(() => bubbles(emotes))).to.equal('Calma, uma de cada vez.');
  });

  it('keeps a muted rival quiet in the next match too, until unmuted', async () => {
    await choose(await seated(), 'Silenciar o rival');
    const emotes = await seated();
    await rivalSays(emotes, 'wow');
    expect(bubbles(emotes)).to.equal('');
    await choose(emotes, 'Silenciar o rival');
    await rivalSays(emotes, 'close');
    expect(bubbles(emotes)).to.equal('Rival Quase!');
  });

  it('has a tray that a keyboard opens and leaves', async () => {
    const emotes = await seated();
    button(emotes, 'Reações').focus();
    await sendKeys({ press: 'Enter' });
    await sendKeys({ press: 'Tab' });
    expect(button(emotes, 'Boa sorte!').matches(':focus')).to.equal(true);
    expect(await accessibilityProblems(emotes)).to.eql([]);
    const heard = [];
    emotes.addEventListener('keydown', ({ key }) => heard.push(key));
    await sendKeys({ press: 'Escape' });
    await until(() => !button(emotes, 'Boa sorte!'));
    expect(heard).to.eql([]);
    expect(button(emotes, 'Reações').matches(':focus')).to.equal(true);
  });
});
