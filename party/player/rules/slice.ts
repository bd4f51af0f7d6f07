import type { Typed } from '../../platform/protocol.ts';
import type { Chance } from '../../platform/rules/chance.ts';
import type { Result } from '../../platform/rules/result.ts';
import type { Upgrade } from '../../platform/storage/records.ts';

export interface SliceContext<Config> {
  now: number;
  partner: string;
  playerId: string;
  /** The number of the partner's settings that `config` comes from. */
  revision: number;
  config: Config;
  chance: Chance;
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
  mail?: Mail[];
}

/**
 * One feature's share of a player: a pure module with a record of its own. It gets the commands
 * and letters whose type begins with its name and a dot, and never writes another slice.
 */
export interface Slice<State, Action extends Typed, View, Config> {
  initial: State;
  /** One for each past format of `State`. */
  upgrades?: readonly Upgrade[];
  apply(state: State, action: Action, context: SliceContext<Config>): Result<Outcome<State>>;
  /** What the player may see. */
  view(state: State, context: SliceContext<Config>): View;
}
