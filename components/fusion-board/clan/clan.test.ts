import { expect } from 'chai';
import { spellCode } from '../../../party/clans/rules/code.ts';
import { act, ask, donation, found, tamer } from '../../../party/clans/testing/members.ts';
import {
  button,
  press,
  queryAll,
  reduceMotion,
  shows,
  textOf,
  until,
} from '../../core/testing/dom.ts';
import { openGame } from '../testing/screen.ts';
import feature from './feature.ts';

beforeEach(() => reduceMotion());

async function type(element, selector, value) {
  (await until(() => queryAll(element, selector)[0])).value = value;
}

describe('the clan page', () => {
  it('founds a clan whose name stays text, asks, and leaves only once that is confirmed', async () => {
    const { element, game, host } = await openGame({ page: 'clan' });
    await press(element, 'Criar um clã');
    await press(element, 'Fundar');
    await shows(element, 'Use de 2 a 20 caracteres');
    await type(element, 'label.field input', '<u>Brasas</u>');
    await press(element, 'Fundar');
    await shows(game.navigation.page, '<u>Brasas</u>');
    expect(textOf(element)).to.include(spellCode(game.me.clan.membership.code));
    expect(feature.badge(game.me, game)).to.equal(1);

    await press(element, 'Pedir fragmentos');
    await press(element, `Pedir ${game.me.clan.terms.requestSize}`);
    await shows(element, 'Novo pedido em');
    expect(feature.badge(game.me, game)).to.equal(0);

    await until(() => !game.isOpen);
    await press(element, 'Sair do clã');
    await shows(element, 'Você é o último membro');
    expect(game.me.clan.membership.isAdmitted).to.equal(true);
    await press(element, 'Sair');
    await until(() => button(element, 'Criar um clã'));
    expect(host.faults).to.eql([]);
  });

  it('Clã: joins by a typed code, donates, follows the others live and opens the chest', async () => {
    const config = { clan: { weeklyGoal: 2, chest: { gems: 7 } } };
    const { element, game, host, guest } = await openGame({ page: 'clan', config });
    const [ana, bia] = [await tamer(host, 'Ana'), await tamer(host, 'Bia', 1)];
    const gone = await found('Cinzas', ana);
    await act(ana, { type: 'clan.leave' });
    const code = await found('Brasas', ana, bia);
    const request = await ask(ana);
    await guest.grant({ asset: 'fragment-fire', amount: 1 });

    for (const [typed, answer] of [
      ['abc', 'Este código tem algum erro'],
      [gone, 'Nenhum clã tem este código'],
      [` ${spellCode(code)}`, 'Membros 3/30'],
    ]) {
      await until(() => button(element, 'Entrar')?.ariaBusy === 'false');
      await type(element, '.field input', typed);
      await press(element, 'Entrar');
      await shows(element, answer);
    }
    const give = 'Doar 1 Fragmento de Fogo a Ana';
    await press(element, give);
    await shows(element, 'Você já ajudou');
    expect(button(element, give).disabled).to.equal(true);

    const { gems } = game.me.balances;
    await act(bia, donation(request));
    await press(element, 'Abrir baú');
    await press(element, 'Oba!');
    expect(game.me.balances.gems).to.equal(gems + 7);
  });
});
