import type { Dictionary } from '../../core/locale.ts';

const ptBR = {
  title: 'Referência da API',
  lead: 'Gerada dos esquemas com que o servidor confere cada pedido. O texto é em inglês.',
  sockets: 'Sockets (AsyncAPI)',
  search: 'Buscar uma rota',
  parameters: 'Parâmetros',
  body: 'Corpo',
  answer: 'Resposta',
  required: 'obrigatório',
  fields: (count: number) => (count === 1 ? '1 item' : `${count} itens`),
  least: 'mínimo',
  most: 'máximo',
  longest: 'tamanho máximo',
  otherwise: 'padrão',
  credential: 'Quem pode chamar',
  anyone: 'Qualquer um',
  credentials: { operator: 'Operador', partnerKey: 'Chave do parceiro', player: 'Jogador' },
};

const en: typeof ptBR = {
  title: 'API reference',
  lead: 'Generated from the schemas with which the server checks each request.',
  sockets: 'Sockets (AsyncAPI)',
  search: 'Find a route',
  parameters: 'Parameters',
  body: 'Body',
  answer: 'Answer',
  required: 'required',
  fields: (count) => (count === 1 ? '1 entry' : `${count} entries`),
  least: 'at least',
  most: 'at most',
  longest: 'longest',
  otherwise: 'default',
  credential: 'Who may call it',
  anyone: 'Anyone',
  credentials: { operator: 'Operator', partnerKey: 'Partner’s key', player: 'Player' },
};

export type Strings = typeof ptBR;

export const strings: Dictionary<Strings> = { 'pt-BR': ptBR, en };
