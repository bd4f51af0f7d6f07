import { expect, test } from 'vitest';
import { newApiKey } from '../access/testing/partner.ts';
import { csvOf } from '../spreadsheet/protocol.ts';
import { http, OPERATOR, testArcade } from '../testing/arcade.ts';
import { readFile } from './sheets.ts';
import { Operator, redeemer } from './testing/operator.ts';

const MINUTE = 60_000;
const read = (kind, file) => readFile(kind, Buffer.from(file), 'card');
const flawsIn = ({ flaws }) => flaws.map(({ row, code }) => `${row} ${code}`);
const numbered = (count) =>
  `Código\n${Array.from({ length: count }, (_, i) => `C-${i}`).join('\n')}`;
const trail = async (host) =>
  (await http(host, '/api/admin/partners/demo/audit?q=catalogue', undefined, OPERATOR)).body.rows;

async function open() {
  const host = testArcade();
  const operator = new Operator(host);
  await operator.put('card', { kind: 'gift-card', name: { 'pt-BR': 'Vale Café' }, value: 5000 });
  const item = async (id) => (await operator.send('GET', '/items')).rows.find((it) => it.id === id);
  return { host, operator, item };
}

const PLAIN = 'Código;Validade;Valor\r\n00123;31/12/2027;R$ 1.234,50\r\n';

test.each([
  ['a BOM', `\uFEFF${PLAIN}`, 2],
  ['Windows-1252', Buffer.from(PLAIN, 'latin1'), 2],
  ['UTF-16 and tabs', Buffer.from(`\uFEFF${PLAIN.replaceAll(';', '\t')}`, 'utf16le'), 2],
  ['a sep= line', `sep=;\n${PLAIN}`, 2],
  ['commas and English', 'VALUE,Note,expires,code\n"1,234.50",x,2027-12-31,"=""00123"""', 2],
  [
    'a title, empty rows and a total',
    'Códigos\n;;\n\n CODIGO ;validade;valor\n;;\n00123;31/12/27;1234,5\nTotal;;1234,5',
    6,
  ],
])('a file with %s is read, with the row number that its owner sees', (_, file, row) => {
  const expiresAt = Date.parse('2028-01-01T03:00Z');
  expect(read('codes', file)).toMatchObject({
    flaws: [],
    file: { rows: [{ row, code: '00123', expiresAt, value: 123450 }] },
  });
});

test.each([
  ['not_csv', 'PK\x03\x04\x14\0\0\0'],
  ['no_headings', 'ABC-1\nABC-2'],
  ['no_rows', 'Código\n\n'],
  ['repeated_heading', 'Código;codigo\nA;B'],
  ['open_quote', 'Código\n"A\nB'],
  ['too_many_rows', numbered(5001)],
])('a whole file is refused as %s', (code, file) => {
  expect(() => read('codes', file)).toThrow(expect.objectContaining({ code }));
});

test('what a spreadsheet has damaged or left in doubt is named, and never guessed', () => {
  const rows = [
    '1,23E+15',
    'A;31/02/2027',
    'B;12/31/2027',
    'C;01/02/2027',
    'Gerado em maio',
    ';2027-01-01',
    'D;;x',
  ];
  expect(flawsIn(read('codes', ['Código;Validade', ...rows].join('\n')))).toEqual([
    ...[
      '2 mangled_code',
      '3 bad_date',
      '4 month_first',
      '5 month_first',
      '6 bad_code',
      '7 missing',
      '8 ragged',
    ],
  ]);
  expect(
    read('codes', 'Code\n1234567890123450\n2234567890123450\n3234567890123450').file.rows,
  ).toEqual([]);
  expect(flawsIn(read('items', 'Nome;Preço\n"a\nb";R$ 5,00\nc;1,5'))).toEqual([
    '2 price_in_reais',
    '3 bad_price',
  ]);
});

test('a preview stores nothing, and a flawed file is imported only when asked to', async () => {
  const { host, operator, item } = await open();
  const file =
    'Item;Código;Valor;Validade\nVALE CAFÉ;AB-1\ncard;ab1\nnada;B\ncard;C;20\nsample-shirt;D\ncard;E;;1/1/2001';
  const before = host.storage();
  const preview = await operator.upload('codes/preview', file);
  expect(preview).toMatchObject({ added: 1, unchanged: 1, flawed: 4 });
  expect(flawsIn(preview)).toEqual([
    '4 unknown_item',
    '5 value_differs',
    '6 wrong_kind',
    '7 expired',
  ]);
  expect((await operator.upload('codes', file)).error.code).toBe('flawed_rows');
  expect(host.storage()).toEqual(before);
  expect(await operator.upload('codes', file, { skipFlawed: true })).toEqual(preview);
  expect((await item('card')).stock).toBe(1);
  const respelled = await operator.send('POST', '/items/card/codes', { codes: ['a b.1'] });
  expect(respelled).toEqual({ added: 0, stock: 1 });
});

test('the largest file outlives a crash halfway, adds nothing the second time, and leaves no code in the trail', async () => {
  const { host, operator, item } = await open();
  const send = () => operator.upload('codes', numbered(5000), { item: 'card', reason: 'May' });
  host.crashAtStep(40);
  await send().catch(() => undefined);
  expect((await item('card')).stock).toBeLessThan(5000);
  await host.advance(10_000);
  expect((await item('card')).stock).toBe(5000);
  expect(await send()).toMatchObject({ added: 0, unchanged: 5000 });
  const entries = await trail(host);
  expect(entries).toMatchObject([
    { action: 'catalogue.import', reason: 'May', after: { added: 5000 } },
    { action: 'catalogue.item' },
  ]);
  expect(JSON.stringify(entries)).not.toContain('C-1');
}, 30_000);

test('the code that expires first goes first, and an expired one never, even before the sweep', async () => {
  const { host, operator, item } = await open();
  const at = (n) => new Date(host.clock.now() + n * MINUTE).toISOString();
  await operator.upload(
    'codes',
    csvOf([['Code', 'Expires'], ['NEVER'], ['LATER', at(9)], ['SOON', at(1)]]),
    { item: 'card' },
  );
  const ana = await redeemer(host, 300);
  const now = host.clock.now.bind(host.clock);
  host.clock.now = () => now() + 3 * MINUTE;
  const { result } = await ana.command({ type: 'catalogue.redeem', item: 'card', price: 100 });
  expect((await ana.http(`/api/me/redemptions/${result.id}/code`)).body.code).toBe('LATER');
  host.clock.now = now;
  await host.advance(3 * MINUTE);
  expect(await item('card')).toMatchObject({ stock: 1, expired: 1 });
});

test('items are added and changed by name, and the same file does not put back stock that was taken', async () => {
  const { host, operator, item } = await open();
  const file = 'Nome;Preço;Estoque\nVale Café;1.500;\nCaneca Grande;100;5';
  expect(await operator.upload('items', file)).toMatchObject({ added: 1, changed: 1 });
  expect(await item('card')).toMatchObject({ price: 1500, value: 5000 });
  await (
    await redeemer(host, 100)
  ).command({ type: 'catalogue.redeem', item: 'caneca-grande', price: 100 });
  expect(await operator.upload('items', file)).toMatchObject({
    added: 0,
    changed: 0,
    unchanged: 2,
  });
  await operator.upload('items', 'Nome;Preço;Estoque\n\nCaneca Grande;100;5\nVale Café;1500;');
  expect(await item('caneca-grande')).toMatchObject({ kind: 'loyalty', stock: 4 });
  const many = `Nome;Preço\n${Array.from({ length: 96 }, (_, i) => `Item ${i};9`).join('\n')}`;
  expect(flawsIn(await operator.upload('items/preview', many))).toEqual(['97 catalogue_full']);
});

test.each(['pt-BR', 'en'])(
  'an export in %s rebuilds the catalogue, and the templates are understood',
  async (lang) => {
    const [{ operator }, other] = [await open(), await open()];
    await operator.put('total', {
      name: { 'pt-BR': '=1+1; "a", -b', en: '@x' },
      stock: 3,
      listed: false,
    });
    const file = await operator.download(`/items.csv?lang=${lang}`);
    expect(file).toContain("'=1+1");
    expect(await other.operator.upload('items', file)).toMatchObject({
      added: 1,
      changed: 0,
      ignored: [],
    });
    expect(await other.operator.send('GET', '/items')).toEqual(
      await operator.send('GET', '/items'),
    );
    const preview = async (kind) =>
      operator.upload(
        `${kind}/preview`,
        await operator.download(`/imports/${kind}/template.csv?lang=${lang}`),
        { item: 'card' },
      );
    expect(await preview('items')).toMatchObject({ added: 2, flawed: 0 });
    expect(flawsIn(await preview('codes'))).toEqual(['2 bad_code']);
  },
);

test("a partner's key refuses a redemption once, with its reason in the trail and its subject in the export", async () => {
  const { host, operator } = await open();
  const { headers, id: key } = await newApiKey(host, 'demo');
  const ana = await redeemer(host, 800, '=ana');
  const { result } = await ana.command({
    type: 'catalogue.redeem',
    item: 'sample-shirt',
    price: 800,
  });
  const refuse = (body) =>
    http(host, `/api/admin/partners/demo/catalogue/requests/${result.id}/refuse`, body, headers);
  expect((await refuse({})).status).toBe(400);
  expect(await refuse({ reason: 'No size' })).toEqual(await refuse({ reason: 'No size' }));
  expect(await trail(host)).toMatchObject([
    { actor: `key:${key}`, reason: 'No size', after: { state: 'refused' } },
    { action: 'catalogue.item' },
  ]);
  expect(await operator.download('/requests.csv?state=refused')).toContain(`${ana.playerId};'=ana`);
});
