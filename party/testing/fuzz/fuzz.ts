import { seededChance } from '../../platform/chance.ts';
import { Judge } from './judge.ts';
import { fuzzRoutes } from './routes.ts';
import { Scene } from './scene.ts';
import { fuzzSockets } from './sockets.ts';
import { ask, type Target } from './target.ts';

export interface FuzzOptions {
  seed: number;
  /** Inputs for each route and each kind of body or intent. The first is always well formed. */
  rounds: number;
  /** Leaves out the routes and parties whose names do not match. */
  only?: RegExp;
}

export type FuzzReport = Pick<Judge, 'examined' | 'faults' | 'accepted'>;

/**
 * Sends seeded bad input, with good credentials, to every socket and route of a server that has no
 * per-client limits. A fault is a 5xx, a missing answer, or a refusal that changed something.
 */
export async function fuzz(
  target: Target,
  { seed, rounds, only = /./ }: FuzzOptions,
): Promise<FuzzReport> {
  const scene = new Scene(target, seededChance(seed), `fuzz-${seed}`);
  const judge = new Judge(scene);
  await scene.must('/api/admin/partners', target.operatorToken, { id: scene.partner });
  // The first mention of the default partner stores it, whatever becomes of the request.
  await ask(target, '/api/session', { method: 'POST' });
  await fuzzSockets(scene, judge, rounds, only);
  await fuzzRoutes(scene, judge, rounds, only);
  const { examined, faults, accepted } = judge;
  if ('polluted' in {}) faults.push('An input reached Object.prototype.');
  return { examined, faults, accepted };
}
