/** What the café's page and its server agree on. None of it is secret. */

export const PARTNER = 'demo-cafe';
export const API = '/parceiro/api';

export const LONGEST_NAME = 20;
export const POINTS_PER_ORDER = 150;
export const MOST_ORDERS = 5;

/** A webhook whose signature was right. */
export interface Receipt {
  id: string;
  signature: string;
  event: ArcadeEvent;
  /** The café has confirmed the reward that this event asked for. */
  isDelivered: boolean;
}

export interface ArcadeEvent {
  type: string;
  timestamp: string;
  data: { player?: { subject: string | null }; redemptionId?: string; kind?: string };
}

/** All that a visitor is shown of their own account. */
export interface Account {
  name: string;
  orders: number;
  /** Newest first. */
  receipts: Receipt[];
}
