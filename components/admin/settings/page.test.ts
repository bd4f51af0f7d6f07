import { expect } from 'chai';
import { referenceOf, settingsFor } from '../../../party/partners/protocol.ts';
import { amend, request } from '../../../party/partners/testing/desk.ts';
import { testArcade } from '../../../party/testing/arcade.ts';
import { accessibilityProblems } from '../../core/testing/accessibility.ts';
import { press, queryAll, textOf, until } from '../../core/testing/dom.ts';
import { confirm, fill, follow, mountPage, see } from '../testing/pages.ts';
import SettingsPage from './page.ts';
import { readAmount, unitOf } from './units.ts';
import { Wording } from './wording.ts';

describe('prices and rules', () => {
  let host;
  const open = (tab) => mountPage(SettingsPage, host, { at: `#/demo/settings/${tab}` });
  const config = async () => (await settingsFor(host.rooms, 'demo')).config;
  beforeEach(() => void (host = testArcade()));

  it("shows problems beside their fields, and saves over a colleague's change only after saying so", async () => {
    const page = await open('match');
    await fill(page, 'Esquerda', '1');
    await fill(page, 'Tempo para decidir', 'vinte');
    await see(page, 'Use um valor de');
    await fill(page, 'Tempo para decidir', '12,5');
    await press(page, 'Revisar e salvar');
    await see(page, 'Nada foi salvo.');
    expect(textOf(queryAll(page, '.topic')[0])).to.include('O baralho precisa de uma carta');
    await fill(page, 'Direita', '6');

    await follow(page, 'Preços');
    await fill(page, 'pix.packs.1.centavos', 'R$ 12,90');
    await press(page, 'Remover: Pix › Pacotes › #4');
    await press(page, 'Adicionar linha: Pix › Pacotes');
    await fill(page, 'pix.packs.3.id', 'novo');
    expect(await accessibilityProblems(page)).to.eql([]);
    await press(page, 'Revisar e salvar');
    await see(page, 'Confira antes de salvar');
    await amend(host, { arena: { graceMs: 9000, decisionMs: 30_000 } });
    await confirm(page, 'Ajuste');
    await see(page, 'Outra pessoa salvou antes');
    await see(page, '30 s → 12,5 s');
    await confirm(page);
    await until(() => queryAll(page, 'dialog').length === 0);
    await follow(page, 'Histórico');
    await see(page, 'Ajuste');
    const { arena, pix } = await config();
    expect([arena.decisionMs, arena.graceMs, arena.deck.right]).to.eql([12_500, 9000, 6]);
    expect(pix.packs.map(({ id, centavos }) => `${id} ${centavos}`)).to.eql([
      'handful 490',
      'pile 1290',
      'heap 1990',
      'novo 1990',
    ]);
  });

  it('shows what a revision changed, with its reason as text, and goes back to another', async () => {
    const [reason, patch] = ['<b>Natal</b>', { wallet: { prices: { 'golden-goal': 1500 } } }];
    await request(host, 'PATCH', '/settings', { revision: 1, reason, patch });
    const page = await open('history/2');
    await see(page, reason);
    await see(page, '500 $VIRA → 1.500 $VIRA');
    await follow(page, 'Histórico');
    await follow(page, 'Revisão 1');
    await press(page, 'Voltar a esta revisão');
    await confirm(page, 'Acabou');
    await follow(page, 'Histórico');
    await see(page, 'Volta à revisão 1');
    expect((await config()).wallet.prices['golden-goal']).to.equal(500);
  });

  it('reads numbers as Brazilians type them, and guesses at none', () => {
    const read = (key, ...texts) => texts.map((it) => readAmount(it, unitOf(['x', key]), 'pt-BR'));
    expect(read('centavos', 'R$ 1.234,50', '4.90', '4,9', '1.000', '4,999')).to.eql([
      123_450,
      490,
      490,
      100_000,
      undefined,
    ]);
    expect(read('vira', '1.500', ' 20 ', '1,000', '2,5', '-3', '')).to.eql([
      1500,
      20,
      ...Array(4).fill(undefined),
    ]);
    expect(read('graceMs', '2,5 s', '0.250')).to.eql([2500, 250]);
  });

  it('has words for every setting and every choice', () => {
    const paths = (schema, path) => [
      ...(schema.enum ?? []).map((choice) => [choice]),
      ...Object.entries(schema.properties ?? {}).flatMap(([key, it]) => [
        [...path, key],
        ...paths(it, [...path, key]),
      ]),
      ...[schema.items, schema.additionalProperties, schema.anyOf, schema.oneOf]
        .flat()
        .filter(Boolean)
        .flatMap((it) => paths(it, path)),
    ];
    const words = new Wording('pt-BR');
    const unnamed = paths(referenceOf().schema, []).filter(
      (path) => words.label(path) === path.at(-1),
    );
    expect(unnamed.flatMap((path) => path.at(-1).match(/\D+/) ?? [])).to.eql([]);
  });
});
