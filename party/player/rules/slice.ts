import type { Typed } from '../../platform/protocol.ts';
import type { Chance } from '../../platform/rules/chance.ts';
import type { Result } from '../../platform/rules/result.ts';
import type { Upgrade } from '../../platform/storage/records.ts';
import type { Standing } from './standing.ts';
import type { Move, Wallet } from './wallet.ts';

export interface SliceContext<Config> {
  now: number;
  partner: string;
  playerId: string;
  /** The number of the partner's settings that `config` comes from. */
  revision: number;
  config: Config;
  chance: Chance;
  /** To read. A slice changes it only through the `moves` that it returns. */
  wallet: Wallet;
  standing: Standing;
  /** What this slice last noted on the topic of the action in hand. */
  note?: unknown;
}

/** A call for another room, delivered at least once after the change is stored. */
export interface Mail {
  party: string;
  room: string;
  call: Typed;
}

export interface Outcome<State> {
  state: State;
  /** The command's answer. A retry with the same key gets it again. */
  result?: unknown;
  /** Costs and rewards. If the wallet cannot make one of them, the whole action is refused. */
  moves?: readonly Move[];
  mail?: Mail[];
  /** History too long for the state. It is part of the player's export, and goes at erasure. */
  journal?: readonly unknown[];
  /** What happened, for the other slices to `hear` within the same write. */
  events?: readonly Typed[];
  /** To be given back with any later action on the same topic. */
  note?: unknown;
  /** When the slice is to get the action `<its name>.due`. It replaces an earlier request. */
  wakeAt?: number;
}

/**
 * One feature's share of a player: a pure module with a record of its own. It gets the commands
 * and letters whose type begins with its name and a dot, and never writes another slice.
 */
export interface Slice<State, Action extends Typed, View, Config> {
  initial: State;
  /** It works for the operator, and has no part in the player's view. */
  isPrivate?: boolean;
  /** It goes on hearing of money after an erasure, and must then keep nothing personal. */
  keepsBooks?: boolean;
  /** One for each past format of `State`. */
  upgrades?: readonly Upgrade[];
  apply(state: State, action: Action, context: SliceContext<Config>): Result<Outcome<State>>;
  /** What an action is about, if slices keep notes on that: they may grow, and a state may not. */
  topicOf?(action: Action): string | undefined;
  /** What the player may see. */
  view(state: State, context: SliceContext<Config>): View;
  /** Runs ahead of every command and letter, to bring in what time alone has changed. */
  before?(state: State, action: Typed, context: SliceContext<Config>): Outcome<State> | undefined;
  /** Another slice's event. It cannot be refused, so it should cost the player nothing. */
  hear?(state: State, event: Typed, context: SliceContext<Config>): Outcome<State> | undefined;
  /** The player has come back. Most visits have nothing to do, and then store nothing. */
  visit?(state: State, context: SliceContext<Config>): Outcome<State> | undefined;
  /** The facts that it keeps for every other slice to read. */
  standing?(state: State, config: Config): Partial<Standing>;
  /** Its part of the player's export, if that is not the whole state. */
  exported?(state: State): unknown;
  /** Forgets the person, or refuses for now. Without this, the state goes back to `initial`. */
  erase?(state: State, context: SliceContext<Config>): Result<Outcome<State>>;
}
