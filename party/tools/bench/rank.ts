import type { Leaderboard } from '../../seasons/protocol.ts';
import { median } from './median.ts';
import { withServer } from './server.ts';

/** The median milliseconds of a look-up, among 1,000 players and among 100,000. */
interface Pair {
  small: number;
  large: number;
}

export interface RankFigures {
  warm: Pair;
  /** The first look-up after the room was put out of memory and its database closed. */
  cold: Pair;
}

const SMALL = 1000;
const LARGE = 100_000;

/** Asks workerd over HTTP, with storage on disk. The boards take turns, so noise falls on both. */
export const measureRank = ({ quick }: { quick: boolean }): Promise<RankFigures> =>
  withServer((url) => lookUp(url, quick), { entry: 'party/tools/bench/rank-worker.ts' });

async function lookUp(url: string, quick: boolean): Promise<RankFigures> {
  const get = async (route: string): Promise<unknown> => {
    const response = await fetch(`${url}${route}`);
    if (!response.ok) throw new Error(await response.text());
    return response.json();
  };
  let lookUps = 0;
  const timeLookUp = async (players: number, isCold: boolean): Promise<number> => {
    if (isCold) await get(`/evict?players=${players}`);
    // A prime stride visits players from all over the board.
    const player = (++lookUps * 7907) % players;
    const start = performance.now();
    const { total, you } = (await get(`/rank?players=${players}&player=${player}`)) as Leaderboard;
    const took = performance.now() - start;
    if (total !== players || you?.nickname !== `Jogador ${player}`) {
      throw new Error(`The board of ${players} gave a wrong row for player ${player}.`);
    }
    return took;
  };
  const measure = async (rounds: number, isCold: boolean): Promise<Pair> => {
    const [small, large]: [number[], number[]] = [[], []];
    for (let round = 0; round < rounds; round++) {
      small.push(await timeLookUp(SMALL, isCold));
      large.push(await timeLookUp(LARGE, isCold));
    }
    return { small: median(small), large: median(large) };
  };

  for (const players of [SMALL, LARGE]) await get(`/fill?players=${players}`);
  return {
    warm: await measure(quick ? 100 : 500, false),
    cold: await measure(quick ? 30 : 150, true),
  };
}
