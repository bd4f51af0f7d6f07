import type { MemoryHost } from '../../platform/hosts/memory.ts';
import { Guest, type Answer } from '../../testing/arcade.ts';
import type { Request } from '../rules/clan.ts';

/** A command, with all the letters that follow from it delivered. */
export async function act(guest: Guest, command: object): Promise<Answer['body']> {
  const answer = await guest.command(command);
  await guest.host.settle();
  return answer;
}

/** A player who has accepted the terms, and holds some fire fragments. */
export async function tamer(host: MemoryHost, nickname?: string, fragments = 0): Promise<Guest> {
  const guest = await Guest.arrive(host);
  await guest.command({ type: 'consent.accept' });
  if (nickname) await guest.command({ type: 'profile.rename', nickname });
  if (fragments > 0) await guest.grant({ asset: 'fragment-fire', amount: fragments });
  return guest;
}

/** Gives the new clan's code. */
export async function found(name: string, founder: Guest, ...others: Guest[]): Promise<string> {
  const { result } = await act(founder, { type: 'clan.create', name, emblem: 'fire' });
  const { code } = result as { code: string };
  for (const other of others) await act(other, { type: 'clan.join', code });
  return code;
}

export const ask = async (guest: Guest, element = 'fire'): Promise<Request> =>
  (await act(guest, { type: 'clan.ask', element })).result as Request;

export const donation = ({ id, element }: Request, amount = 1): object => ({
  type: 'clan.donate',
  request: id,
  element,
  amount,
});
