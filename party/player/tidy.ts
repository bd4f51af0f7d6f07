import { LIMITS } from '../platform/limits.ts';
import { FORGET, forget } from '../platform/retention.ts';
import { KEPT } from '../platform/rules/kept.ts';
import { collection, record } from '../platform/storage/records.ts';
import type { Transaction } from '../platform/transaction.ts';
import type { Player } from './player.ts';
import { COMMANDS, HEAD, journalOf } from './records.ts';
import { SLICES } from './registry.ts';
import { holdingOf, type LedgerEntry } from './rules/wallet.ts';

const TIDY = 'tidy';
const PAGE = 100;

/** Where a sweep of the keys has got to, between its pages. */
const SWEEP = record<{ after?: string; hasYoungKeys: boolean }>('sweep');
const WHOLE_LEDGER = collection<LedgerEntry>('ledger');

/** What every newcomer is given, and the energy that comes back by itself. */
const FREE = new Set(['welcome', 'energy.starter', 'energy.regenerate', 'fusion.start']);

/** The slices that looking around, or giving up on a stage, writes to. Any other is progress. */
const LOOKING = new Set(
  'consent moderation stats home preferences tutorial energy chest mission offer fusion booster'.split(
    ' ',
  ),
);

interface Resident {
  player: Player;
  isConnected: boolean;
  erase(): Promise<unknown>;
}

export const isTidying = (deadline: string): boolean => deadline === TIDY || deadline === FORGET;

/** For every change to a player. It joins that change's write, about once a month. */
export function planTidying(tx: Transaction): void {
  const at = tx.now + KEPT.key;
  if (at < (tx.deadline(TIDY) ?? Infinity)) tx.setDeadline(TIDY, at);
}

/** Drops a player's old keys, and then the player, if they are a guest who was abandoned. */
export async function tidy(tx: Transaction, deadline: string, resident: Resident): Promise<void> {
  if (deadline === FORGET) return (await hasBooks(tx)) ? undefined : forget(tx);

  const { after, hasYoungKeys } = await sweepKeys(tx);
  if (after) return tx.setDeadline(TIDY, tx.now);

  const { at = tx.now } = (await tx.get(HEAD)) ?? {};
  const abandonedAt = at + (await patienceWith(tx, resident.player));
  if (abandonedAt > tx.now) {
    if (abandonedAt < Infinity) tx.setDeadline(TIDY, abandonedAt);
    if (hasYoungKeys) planTidying(tx);
  } else if (resident.isConnected) planTidying(tx);
  else {
    // An erasure's letters take them out of every list, board and clan.
    if (!resident.player.isErased) await resident.erase();
    tx.setDeadline(FORGET, tx.now);
  }
}

/** A partner's keys stay, since a grant that is sent again must never be paid twice. */
async function sweepKeys(tx: Transaction): Promise<{ after?: string; hasYoungKeys: boolean }> {
  const sofar = await tx.get(SWEEP);
  const { items, next } = await tx.list(COMMANDS, { limit: PAGE, after: sofar?.after });
  const own = items.filter(({ id }) => !id.startsWith('partner '));
  const old = own.filter(({ value }) => value.at + KEPT.key <= tx.now);
  for (const { id } of old) tx.delete(COMMANDS.at(id));
  const sweep = { after: next, hasYoungKeys: sofar?.hasYoungKeys || old.length < own.length };
  if (next) tx.put(SWEEP, sweep);
  else if (sofar) tx.delete(SWEEP);
  return sweep;
}

/**
 * How long after their last act a player is given up. A guest's only key is their session, so one
 * with anything to lose is kept until that has expired, and nobody can come back for it.
 */
async function patienceWith(tx: Transaction, player: Player): Promise<number> {
  const session = LIMITS.sessionSeconds * 1000;
  const keepsBooks = await hasBooks(tx);
  // The mark of an erasure is what refuses the sessions that it ended.
  if (player.isErased) return keepsBooks ? Infinity : session;
  if (await mustStay(tx, player)) return Infinity;
  return keepsBooks || (await hasProgress(tx, player)) ? session : KEPT.visitor;
}

async function mustStay(tx: Transaction, player: Player): Promise<boolean> {
  const { signedIn, isSuspended = false } = player.standing;
  const { profile, inbox, catalogue } = player.view();
  const { bought, earned } = holdingOf(player.ledger.wallet, 'vira');
  const isOwed = bought !== 0 || earned > 0 || inbox.unclaimed > 0 || catalogue.open.length > 0;
  const hasOrdered = (await tx.list(journalOf('pix'), { limit: 1 })).items.length > 0;
  // A code that was shown opens the account, even if its holder never said that they saved it.
  return signedIn || profile.recovery !== undefined || hasOrdered || isOwed || isSuspended;
}

async function hasBooks(tx: Transaction): Promise<boolean> {
  const { items, next } = await tx.list(WHOLE_LEDGER, { limit: PAGE });
  return next !== undefined || items.some(({ value }) => !FREE.has(value.reason));
}

async function hasProgress(tx: Transaction, { standing }: Player): Promise<boolean> {
  if (standing.stagesWon || standing.liveRun) return true;
  for (const { name, slot } of SLICES) {
    if (!LOOKING.has(name) && (await tx.get(slot)) !== undefined) return true;
  }
  return false;
}
