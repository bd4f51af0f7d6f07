import { measureEngine } from '../engine.ts';
import { median } from '../median.ts';
import type { Row } from '../row.ts';
import { runPeer } from './peers.ts';

type Theirs = Record<'cascadesPerSecond' | 'movesPerSecond' | 'wavesPerMove', number>;

const ROUNDS = 5;

/** Our engine and npm's `match3` take turns, so that noise falls on both. */
export function match3Rows(): Row[] {
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: measureEngine({ seconds: 1 }).movesPerSecond,
    ...(runPeer('match3.js', '1') as Theirs),
  }));
  const typical = (key: keyof (typeof rounds)[0]): number => median(rounds.map((it) => it[key]));
  const [ours, cascades] = [typical('ours'), typical('cascadesPerSecond')];
  return [
    { name: 'match3.vira', value: ours, unit: 'a second' },
    { name: 'match3.npm', value: cascades, unit: 'a second' },
    { name: 'match3.npm.with-search', value: typical('movesPerSecond'), unit: 'a second' },
    { name: 'match3.npm.waves', value: typical('wavesPerMove'), unit: 'a move' },
    { name: 'match3.ratio', value: ours / cascades, unit: 'times', atLeast: 10 },
  ];
}
