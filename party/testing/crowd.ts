import { jogadasParty } from '../jogadas/protocol.ts';
import { censusOf } from '../platform/census.ts';
import type { MemoryHost } from '../platform/hosts/memory.ts';

/** The variables of a server that a crowd can fill. */
export const CRAMPED = { VIRA_DESCRIPTORS: '2000' };

/** Counts other people's sockets until that share of it is taken. Gives what sends them home. */
export function crowd(host: MemoryHost, share = 0.8): () => void {
  const census = censusOf(host.runtime);
  const leaves: (() => void)[] = [];
  while (census.figures().descriptors < share * Number(CRAMPED.VIRA_DESCRIPTORS)) {
    leaves.push(census.opened(jogadasParty, 'crowd'));
  }
  return () => {
    for (const leave of leaves) leave();
  };
}
