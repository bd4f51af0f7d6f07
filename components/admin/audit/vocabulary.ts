import type { Language } from '../../core/locale.ts';

/** The trail's names in words: pt-BR, then English. A name that is not here is shown as it is. */
type Words = Record<string, readonly [string, string]>;

/** By the first word of an action. */
const AREAS: Words = {
  settings: ['Preços e regras', 'Prices and rules'],
  match: ['Partidas', 'Matches'],
  player: ['Jogadores', 'Players'],
  report: ['Denúncias', 'Reports'],
  ticket: ['Chamados', 'Tickets'],
  catalogue: ['Catálogo e resgates', 'Catalogue and redemptions'],
  order: ['Pagamentos', 'Payments'],
  partner: ['Parceiro', 'Partner'],
  'api-key': ['Chaves de API', 'API keys'],
  webhook: ['Webhooks', 'Webhooks'],
};

const ACTIONS: Words = {
  'settings.save': ['Regras alteradas', 'Rules changed'],
  'settings.rollback': ['Regras restauradas', 'Rules rolled back'],
  'match.force': ['Resultado definido', 'Result forced'],
  'match.void': ['Partida anulada', 'Match voided'],
  'player.adjust': ['Saldo ajustado', 'Balance adjusted'],
  'player.grant': ['Crédito concedido', 'Grant made'],
  'player.suspend': ['Jogador suspenso', 'Player suspended'],
  'player.lift': ['Suspensão retirada', 'Suspension lifted'],
  'player.export': ['Dados exportados', 'Data exported'],
  'player.erase': ['Dados apagados', 'Data erased'],
  'report.close': ['Denúncia encerrada', 'Report closed'],
  'ticket.reply': ['Chamado respondido', 'Ticket answered'],
  'catalogue.item': ['Item salvo', 'Item saved'],
  'catalogue.codes': ['Códigos adicionados', 'Codes added'],
  'catalogue.import': ['Planilha importada', 'Spreadsheet imported'],
  'catalogue.deliver': ['Resgate entregue', 'Redemption delivered'],
  'catalogue.refuse': ['Resgate recusado', 'Redemption refused'],
  'order.rule': ['Pagamento decidido', 'Payment ruled on'],
  'order.check': ['Pagamento conferido', 'Payment checked'],
  'partner.create': ['Parceiro criado', 'Partner created'],
  'partner.origins': ['Origens alteradas', 'Origins changed'],
  'partner.keys': ['Chaves de assinatura alteradas', 'Signing keys changed'],
  'api-key.create': ['Chave de API criada', 'API key created'],
  'api-key.revoke': ['Chave de API revogada', 'API key revoked'],
  'webhook.add': ['Destino adicionado', 'Endpoint added'],
  'webhook.edit': ['Destino alterado', 'Endpoint changed'],
  'webhook.rotate': ['Segredo trocado', 'Secret rotated'],
  'webhook.remove': ['Destino removido', 'Endpoint removed'],
  'webhook.disable': ['Destino desativado', 'Endpoint disabled'],
  'webhook.test': ['Teste enviado', 'Test sent'],
  'webhook.resend': ['Entrega reenviada', 'Delivery resent'],
};

const FIELDS: Words = {
  status: ['Situação', 'Status'],
  state: ['Situação', 'Status'],
  name: ['Nome', 'Name'],
  description: ['Descrição', 'Description'],
  kind: ['Tipo', 'Kind'],
  asset: ['Bem', 'Asset'],
  amount: ['Quantidade', 'Amount'],
  balance: ['Saldo', 'Balance'],
  origin: ['Origem', 'Origin'],
  ref: ['Referência', 'Reference'],
  isSuspended: ['Suspenso', 'Suspended'],
  isErased: ['Apagado', 'Erased'],
  verdict: ['Decisão', 'Verdict'],
  reason: ['Desfecho', 'Outcome'],
  winner: ['Vencedor', 'Winner'],
  revision: ['Revisão', 'Revision'],
  price: ['Preço', 'Price'],
  value: ['Valor', 'Value'],
  stock: ['Estoque', 'Stock'],
  listed: ['À venda', 'Listed'],
  sample: ['Amostra', 'Sample'],
  items: ['Itens', 'Items'],
  added: ['Adicionadas', 'Added'],
  changed: ['Alteradas', 'Changed'],
  unchanged: ['Iguais', 'Unchanged'],
  flawed: ['Com erro', 'Flawed'],
  origins: ['Origens', 'Origins'],
  keys: ['Chaves', 'Keys'],
  revokedAt: ['Revogada em', 'Revoked'],
  url: ['Endereço', 'Address'],
  events: ['Eventos', 'Events'],
  delivery: ['Entrega', 'Delivery'],
  oldSecretUntil: ['Segredo antigo até', 'Old secret until'],
};

const VALUES: Words = {
  open: ['aberto', 'open'],
  closed: ['encerrado', 'closed'],
  answered: ['respondido', 'answered'],
  requested: ['pedido', 'requested'],
  delivered: ['entregue', 'delivered'],
  refused: ['recusado', 'refused'],
  pending: ['pendente', 'pending'],
  failed: ['falhou', 'failed'],
  active: ['ativo', 'active'],
  paused: ['pausado', 'paused'],
  disabled: ['desativado', 'disabled'],
  suspend: ['suspender', 'suspend'],
  dismiss: ['arquivar', 'dismiss'],
  goals: ['gols', 'goals'],
  forfeit: ['abandono', 'forfeit'],
  resignation: ['desistência', 'resignation'],
  ruling: ['decisão da organização', 'ruling'],
  draw: ['empate', 'draw'],
  earned: ['resgatável', 'redeemable'],
  granted: ['bônus', 'bonus'],
  bought: ['comprado', 'bought'],
  void: ['anulada', 'void'],
};

type Vocabulary = Record<'areas' | 'actions' | 'fields' | 'values', Map<string, string>>;

function vocabularyAt(place: 0 | 1): Vocabulary {
  const pick = (words: Words): Map<string, string> =>
    new Map(Object.entries(words).map(([name, both]) => [name, both[place]]));
  return { areas: pick(AREAS), actions: pick(ACTIONS), fields: pick(FIELDS), values: pick(VALUES) };
}

export const vocabulary: Record<Language, Vocabulary> = {
  'pt-BR': vocabularyAt(0),
  en: vocabularyAt(1),
};
