import { saveRecoveryCode } from '../../identity/testing/sign-in.ts';
import type { MemoryHost } from '../../platform/hosts/memory.ts';
import { Guest } from '../../testing/arcade.ts';

/** An order for one of the default packs. */
export const PILE = { type: 'pix.order', pack: 'pile', centavos: 990, email: 'ana@example.com' };

/** Does all that a guest must do before paying. */
export async function prepare(guest: Guest): Promise<Guest> {
  await guest.command({ type: 'consent.accept' });
  await saveRecoveryCode(guest);
  return guest;
}

export const buyer = async (host: MemoryHost): Promise<Guest> => prepare(await Guest.arrive(host));

/** Sends a command, and lets the order's room act on it. Gives the order's id. */
export async function placeOrder(guest: Guest, command: object = PILE): Promise<string> {
  const { result, error } = await guest.command(command);
  if (error) throw new Error(error.code);
  await guest.host.advance(0);
  return (result as { orderId: string }).orderId;
}

export async function simulate(guest: Guest, orderId: string): Promise<void> {
  await guest.command({ type: 'pix.simulate', orderId });
  await guest.host.advance(0);
}

/** The amounts that Pix has put in the ledger, oldest first. */
export async function pixEntries(guest: Guest): Promise<number[]> {
  const entries = await guest.ledger();
  return entries.filter(({ reason }) => reason.startsWith('pix.')).map(({ amount }) => amount);
}
