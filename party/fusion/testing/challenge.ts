import type { Guest } from '../../testing/arcade.ts';
import type { BracketView } from '../rules/bracket/view.ts';
import type { ChallengeKind } from '../rules/contest.ts';
import { Player } from './player.ts';

/** Gives the guest in their run, or throws the code of the refusal. */
export async function enterChallenge(
  guest: Guest,
  kind: ChallengeKind,
  code?: string,
): Promise<Player> {
  await guest.command({ type: 'consent.accept' });
  const { error } = await guest.command({ type: 'challenge.enter', kind, code });
  await guest.host.settle();
  const { fusion, challenge } = await guest.me();
  if (error ?? !fusion.liveRun)
    throw new Error((error ?? challenge.refusal)?.code ?? 'No run came.');
  // While a run is live, starting any stage leads back to it.
  return Player.start(guest, 1);
}

/** Makes every move, or gives up after `moves` of them. */
export async function finishChallenge(player: Player, moves = Infinity): Promise<Player> {
  while (player.view.status.type === 'playing') {
    const intent = player.view.turn < moves ? player.nextSwap() : { type: 'run.give-up' };
    const { result, error } = await player.send(intent);
    if (result === undefined) throw new Error(error?.message ?? 'No answer came.');
  }
  await player.host.settle();
  return player;
}

export const playChallenge = async (
  guest: Guest,
  kind: ChallengeKind,
  { code, moves }: { code?: string; moves?: number } = {},
): Promise<Player> => finishChallenge(await enterChallenge(guest, kind, code), moves);

/** What the bracket's socket shows this guest now. */
export async function bracketOf(guest: Guest, bracketId: string): Promise<BracketView> {
  const socket = await guest.join('bracket', bracketId);
  return socket.heard('bracket.state').at(-1)?.view as BracketView;
}
