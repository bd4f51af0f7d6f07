import { Refusal } from '../platform/refusal.ts';
import {
  readSheet,
  tableOf,
  type Cell,
  type Column,
  type Headings,
  type Language,
} from '../spreadsheet/protocol.ts';
import type { ManagedRequest } from './protocol.ts';
import {
  MAX_IMPORTED_ROWS,
  type CodeRow,
  type Field,
  type Flaw,
  type ImportKind,
  type ItemRow,
  type ManagedItem,
} from './rules/import.ts';
import { wordsOf } from './rules/item.ts';
import { readCodes, readItems } from './rules/rows.ts';

const VALUE = ['Valor (R$)', 'Value (R$)', 'Valor', 'Value', 'Valor de face', 'Face value'];

const ITEM_HEADINGS = {
  name: [
    'Nome',
    'Name',
    'Nome do item',
    'Item name',
    'Produto',
    'Product',
    'Item',
    'Título',
    'Title',
  ],
  id: ['ID', 'Identificador', 'SKU'],
  kind: ['Tipo', 'Kind', 'Type'],
  nameEn: ['Nome em inglês', 'Name in English', 'English name'],
  description: ['Descrição', 'Description'],
  descriptionEn: ['Descrição em inglês', 'Description in English', 'English description'],
  price: [
    'Preço ($VIRA)',
    'Price ($VIRA)',
    'Preço em $VIRA',
    'Preço',
    'Price',
    '$VIRA',
    'Custo',
    'Cost',
  ],
  value: [...VALUE, 'Preço (R$)', 'Price (R$)'],
  stock: ['Estoque', 'Stock', 'Quantidade', 'Quantity', 'Qtd', 'Qtde', 'Qty'],
  listed: ['Visível', 'Listed', 'Visible', 'Ativo', 'Active'],
  sample: ['Amostra', 'Sample'],
} satisfies Partial<Headings<Field>>;

const CODE_HEADINGS = {
  code: [
    'Código',
    'Code',
    'Códigos',
    'Codes',
    'Código do vale',
    'Gift card code',
    'Cód.',
    'Cupom',
    'Voucher',
    'PIN',
  ],
  item: ['Item', 'ID do item', 'Item ID', 'Produto', 'Product'],
  expiry: [
    ...[
      'Validade',
      'Data de validade',
      'Válido até',
      'Vencimento',
      'Data de vencimento',
      'Vence em',
    ],
    ...['Expira', 'Expira em', 'Expiração', 'Data de expiração', 'Expires', 'Expires on'],
    ...['Expires at', 'Expiry', 'Expiry date', 'Expiration', 'Expiration date', 'Valid until'],
  ],
  value: VALUE,
} satisfies Partial<Headings<Field>>;

export type FileRows = { kind: 'items'; rows: ItemRow[] } | { kind: 'codes'; rows: CodeRow[] };

/** The rows of a file that can be read, and what is wrong with the others. */
export function readFile(
  kind: ImportKind,
  bytes: Uint8Array,
  item?: string,
): { file: FileRows; flaws: Flaw[]; ignored: string[] } {
  const { rows: sheet, ignored } =
    kind === 'items'
      ? readSheet(bytes, ITEM_HEADINGS, ['name', 'id'])
      : readSheet(bytes, CODE_HEADINGS, ['code']);
  if (sheet.length === 0) throw new Refusal('no_rows', 'There is nothing under the headings.');
  if (sheet.length > MAX_IMPORTED_ROWS) {
    throw new Refusal('too_many_rows', `A file has at most ${MAX_IMPORTED_ROWS} rows. Split it.`);
  }
  const { flaws, rows } = kind === 'items' ? readItems(sheet) : readCodes(sheet, item);
  return { file: { kind, rows } as FileRows, flaws, ignored: ignored.slice(0, 20) };
}

const PORTUGUESE: Record<string, string> = {
  'gift-card': 'vale-presente',
  loyalty: 'brinde',
  yes: 'sim',
  no: 'não',
  requested: 'pendente',
  delivered: 'entregue',
  refused: 'recusado',
  declined: 'recusado pelo parceiro',
  out_of_stock: 'sem estoque',
  price_changed: 'o preço mudou',
  unknown_item: 'fora do catálogo',
};

const say = (word: string, language: Language): string =>
  language === 'en' ? word : (PORTUGUESE[word] ?? word);

/** These headings are among those that an import knows, so an export can be edited and sent back. */
export const itemColumns = (language: Language): Column<ManagedItem>[] => [
  ['ID', 'ID', ({ id }) => id],
  ['Nome', 'Name', ({ name }) => name['pt-BR']],
  ['Tipo', 'Kind', ({ kind }) => say(kind, language)],
  ['Preço ($VIRA)', 'Price ($VIRA)', ({ price }) => price],
  ['Valor (R$)', 'Value (R$)', ({ value }) => (value ? { centavos: value } : null)],
  ['Estoque', 'Stock', ({ stock }) => stock],
  ['Visível', 'Listed', ({ listed }) => say(listed ? 'yes' : 'no', language)],
  ['Descrição', 'Description', ({ description }) => description?.['pt-BR']],
  ['Nome em inglês', 'Name in English', ({ name }) => name.en],
  ['Descrição em inglês', 'Description in English', ({ description }) => description?.en],
  ['Amostra', 'Sample', ({ sample }) => say(sample ? 'yes' : 'no', language)],
];

export const requestColumns = (language: Language): Column<ManagedRequest>[] => [
  ['Pedido', 'Request', ({ id }) => id],
  ['Data', 'Date', ({ at }) => new Date(at)],
  ['Item', 'Item', ({ item }) => item],
  ['Nome', 'Name', ({ name }) => wordsOf(name, language)],
  ['Tipo', 'Kind', ({ kind }) => say(kind, language)],
  ['Preço ($VIRA)', 'Price ($VIRA)', ({ price }) => price],
  ['Situação', 'State', ({ state }) => say(state, language)],
  ['Causa', 'Cause', ({ cause }) => cause && say(cause, language)],
  ['Encerrado em', 'Settled at', ({ settledAt }) => (settledAt ? new Date(settledAt) : null)],
  ['Jogador', 'Player', ({ playerId }) => playerId],
  ['Usuário no parceiro', 'Subject', ({ subject }) => subject],
];

/** A file to fill in. Its example of a code is refused, so that it can never reach a player. */
export function templateOf(kind: ImportKind, language: Language): Cell[][] {
  const isEnglish = language === 'en';
  if (kind === 'codes') {
    return [
      isEnglish ? ['Code', 'Expires'] : ['Código', 'Validade'],
      [isEnglish ? 'Your code here' : 'Seu código aqui', '31/12/2099'],
    ];
  }
  const common = { listed: false, sample: false };
  const card = { id: 'vale-50', name: { 'pt-BR': 'Vale de R$ 50' }, price: 5000, value: 5000 };
  const mug = { id: 'caneca', name: { 'pt-BR': 'Caneca', en: 'Mug' }, price: 1200 };
  const examples: ManagedItem[] = [
    { ...common, ...card, kind: 'gift-card', stock: 0 },
    { ...common, ...mug, kind: 'loyalty', stock: 30 },
  ];
  return tableOf(itemColumns(language), examples, language);
}
