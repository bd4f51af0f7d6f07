import type { Column } from '../../spreadsheet/protocol.ts';
import type { Report } from '../../stats/protocol.ts';

type Columns<Table extends keyof Omit<Report, 'total'>> = Column<Report[Table][number]>[];

/** What is unknown stays an empty cell. */
const percent = (rate?: number | null): number | null =>
  typeof rate === 'number' ? Math.round(rate * 10_000) / 100 : null;

export const DAY_COLUMNS: Columns<'days'> = [
  ['Dia (UTC)', 'Day (UTC)', (day) => day.date],
  ['Jogadores', 'Players', (day) => day.players],
  ['Novos jogadores', 'New players', (day) => day.newPlayers],
  ['Retenção no dia 1 (%)', 'Day-1 retention (%)', (day) => percent(day.day1)],
  ['Retenção no dia 7 (%)', 'Day-7 retention (%)', (day) => percent(day.day7)],
  ['Partidas ranqueadas', 'Rated matches', (day) => day.ratedMatches],
  ['Partidas privadas', 'Private matches', (day) => day.privateMatches],
  ['Partidas contra o robô', 'Bot matches', (day) => day.botMatches],
  ['$VIRA concedido', '$VIRA granted', (day) => day.granted],
  ['$VIRA comprado', '$VIRA bought', (day) => day.bought],
  ['$VIRA resgatável', '$VIRA earned', (day) => day.earned],
  ['$VIRA gasto', '$VIRA spent', (day) => day.spent],
  ['$VIRA retirado', '$VIRA taken back', (day) => day.reclaimed],
  ['Receita (R$)', 'Revenue (R$)', (day) => ({ centavos: day.revenue })],
  ['Estornos (R$)', 'Reversals (R$)', (day) => ({ centavos: day.reversed })],
  ['Pagamentos de teste (R$)', 'Test payments (R$)', (day) => ({ centavos: day.testRevenue })],
  ['Pix pedidos', 'Pix ordered', (day) => day.pixOrders],
  ['Pix pagos', 'Pix paid', (day) => day.pixPaid],
  ['Falhas de Pix (%)', 'Pix failures (%)', (day) => percent(day.pixFailure)],
  ['Falhas de compra (%)', 'Purchase failures (%)', (day) => percent(day.purchaseFailure)],
  ['Falhas ao carregar (%)', 'Boot failures (%)', (day) => percent(day.bootFailure)],
  ['Carregamentos lentos (%)', 'Slow boots (%)', (day) => percent(day.slowBoots)],
  ['Aceite dos termos (%)', 'Terms accepted (%)', (day) => percent(day.consentRate)],
];

export const FUNNEL_COLUMNS: Columns<'funnel'> = [
  ['Etapa', 'Step', (row) => row.step],
  ['Jogadores', 'Players', (row) => row.players],
];

export const STAGE_COLUMNS: Columns<'stages'> = [
  ['Fase', 'Stage', (row) => row.stage],
  ['Tentativas', 'Attempts', (row) => row.attempts],
  ['Vitórias', 'Wins', (row) => row.wins],
  ['Jogadores (%)', 'Players (%)', (row) => percent(row.winRate)],
  ['Robô ao acaso (%)', 'Random bot (%)', (row) => percent(row.calibrated?.random)],
  ['Curva calibrada (%)', 'Calibrated curve (%)', (row) => percent(row.calibrated?.greedy)],
  ['Robô que planeja (%)', 'Planning bot (%)', (row) => percent(row.calibrated?.lookahead)],
];

export const EVENT_COLUMNS: Columns<'events'> = [
  ['Evento', 'Event', (row) => row.name],
  ['Vezes', 'Count', (row) => row.count],
];
