import type { Result } from '../../party/platform/rules/result.ts';
import type { Command, CommandReply } from '../../party/player/protocol.ts';
import type { GameElement } from '../core/game-element.ts';
import type { ScreenClass } from './screen.ts';
import type { Requirement, ScreenName } from './screens.ts';

/** What an account screen can do. */
export interface Account {
  /** The public tag, for its `client` and its events. */
  readonly game: GameElement;
  command<C extends Command>(command: C): Promise<Result<CommandReply<C['type']>>>;
  /** Asks for the player's view again, for what changes with no word from their room. */
  refresh(): Promise<void>;
  /** Shows a screen over the present one. */
  open(name: ScreenName): void;
  /** The same, for a screen that belongs to one game. */
  show(load: () => Promise<{ default: ScreenClass }>, properties?: object): void;
  back(): void;
  close(): void;
  /** Shows the screen that meets a requirement until it is met (true), or the player leaves it. */
  require(requirement: Requirement): Promise<boolean>;
  /** The server's time. */
  now(): number;
}
