import type { Standing } from '../../player/rules/standing.ts';
import { isOpen, type OrderStatus } from './order.ts';
import { readCpf, readEmail, type Payer } from './payer.ts';

export interface Pack {
  id: string;
  centavos: number;
  vira: number;
}

export interface PixConfig {
  packs: Pack[];
  requireCpf: boolean;
  minutes: number;
}

/** The order on the player's screen, until it is paid, cancelled or acknowledged. */
export interface OrderView {
  orderId: string;
  pack: Pack;
  status: OrderStatus;
  /** The copy-and-paste code, which is also the text of the QR code. */
  code?: string;
  expiresAt?: number;
  isTest?: boolean;
}

export interface Receipt {
  orderId: string;
  centavos: number;
  vira: number;
  isTest: boolean;
}

/** A sum that starts again with each day or month. */
interface Tally {
  period: string;
  total: number;
}

/** One player's Pix purchases. */
export interface Purchases {
  /** Only what the player typed. */
  payer: Partial<Payer>;
  order: OrderView | null;
  /** Payments that the player has not been shown yet, oldest first. */
  unseen: Receipt[];
  /** In centavos a month. */
  limit: number | null;
  paid: Tally;
  ordered: Tally;
}

const BRASILIA_MS = -3 * 60 * 60 * 1000;

export const dayOf = (now: number): string =>
  new Date(now + BRASILIA_MS).toISOString().slice(0, 10);
export const monthOf = (now: number): string => dayOf(now).slice(0, 7);

export const totalIn = (tally: Tally, period: string): number =>
  tally.period === period ? tally.total : 0;

export const add = (tally: Tally, period: string, amount: number): Tally => ({
  period,
  total: totalIn(tally, period) + amount,
});

export const openOrder = ({ order }: Purchases): OrderView | undefined =>
  order && isOpen(order) ? order : undefined;

/** What counts against the monthly limit: the month's payments, and an order that may yet be one. */
export const spentIn = (state: Purchases, now: number): number =>
  totalIn(state.paid, monthOf(now)) + (openOrder(state)?.pack.centavos ?? 0);

/** From the partner's token where that is sound, and otherwise as typed before. */
export const knownPayer = ({ payer }: Purchases, standing: Standing): Partial<Payer> => ({
  email: readEmail(standing.email) ?? payer.email,
  cpf: readCpf(standing.cpf) ?? payer.cpf,
});
