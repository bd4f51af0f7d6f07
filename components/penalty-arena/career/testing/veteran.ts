import { finishMatch } from '../../../../party/arena/rules/ladder/testing/results.ts';
import type { Settlement } from '../../../../party/arena/rules/settlement.ts';
import type { MemoryHost } from '../../../../party/platform/hosts/memory.ts';
import { Guest } from '../../../../party/testing/arcade.ts';

const NICKNAMES = ['Canhota de Ouro', 'Paredão', 'Bia Cavadinha', 'Zé da Trave', 'Muralha 01'];

const SPELL: Partial<Settlement>[] = [
  { result: 'loss', score: { you: 2, opponent: 4 } },
  { bot: 'equilibrium', score: { you: 5, opponent: 3 } },
  { kind: 'private', result: 'draw', score: { you: 3, opponent: 3 } },
  { queue: 'pure' },
  { result: 'quit', score: { you: 0, opponent: 1 } },
  {},
];

/** Gives a player a past with every kind of match. The ids come newest first. */
export async function playSpell(guest: Guest, length = SPELL.length): Promise<string[]> {
  const ids = [];
  for (let n = 0; n < length; n++) ids.unshift(await finishMatch(guest, SPELL[n % SPELL.length]));
  return ids;
}

/** Fills the classic board with strong players, best first. Only the first few have nicknames. */
export async function fillBoard(host: MemoryHost, size: number): Promise<void> {
  for (let n = 0; n < size; n++) {
    const rival = await Guest.arrive(host);
    const nickname = NICKNAMES[n];
    if (nickname) await rival.command({ type: 'profile.rename', nickname });
    await finishMatch(rival, {}, 2000 - 5 * n);
  }
}
