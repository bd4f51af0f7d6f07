import { expect, test } from 'vitest';
import { catalogue, playerSources } from './strings.ts';

const filesWhere = async (pattern) =>
  [...(await playerSources())]
    .filter(([, source]) => pattern.test(source.replace(/\/\*\*.*?\*\//gs, '')))
    .map(([path]) => path)
    .sort();

test('the published list has every string with its default words (-u rewrites it)', async () => {
  const strings = await catalogue();
  const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
  await expect(json(strings)).toMatchFileSnapshot('../../docs/strings.json');
  await expect(json(Object.keys(strings))).toMatchFileSnapshot(
    '../../components/core/wording/keys.generated.json',
  );
  const broken = Object.entries(strings).filter(([, it]) => /NaN|undefined/.test(json(it)));
  expect(broken).toEqual([]);
});

test('no words go round the partner’s: each dictionary has a key, and is read by a locale', async () => {
  expect(await filesWhere(/\{\s+'pt-BR': (?!name|undefined|plain|new Map)/)).toEqual([
    'core/remedy.ts',
  ]);
  expect(await filesWhere(/(Strings|STRINGS|strings|Names)\[[\w.#]*language\]/)).toEqual([]);
});

test('the currency is named only in dictionaries, where a partner’s name replaces it', async () => {
  const files = await filesWhere(/\$VIRA/);
  expect(files.filter((path) => !/(strings|names)\.ts$/.test(path))).toEqual(['core/locale.ts']);
});
