import { measureEngine } from '../engine.ts';
import { median } from '../median.ts';
import type { Row } from '../row.ts';
import { peerModule } from './peers.ts';

interface Match3 {
  measure(seconds: number): Record<'cascadesPerSecond' | 'movesPerSecond' | 'wavesPerMove', number>;
}

const ROUNDS = 5;

/** Our engine and npm's `match3` take turns in this process, so that noise falls on both. */
export async function match3Rows(): Promise<Row[]> {
  const peer = await peerModule<Match3>('match3.js');
  peer.measure(1);
  const rounds = Array.from({ length: ROUNDS }, () => ({
    ours: measureEngine({ seconds: 1 }).movesPerSecond,
    ...peer.measure(1),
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
