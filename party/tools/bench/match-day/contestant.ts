import type { Direction } from '../../../arena/rules/cards.ts';

/** Side 0 kicks first. */
export type Side = 0 | 1;
export type Goals = [number, number];

/** How a contestant's two clients tell the benchmark what they hear. */
export interface Listener {
  /** This side now shows the state after so many decisions. */
  saw(side: Side, decisions: number): void;
  failed(error: Error): void;
}

/** One match, with both players in it. */
export interface Duel {
  play(side: Side, turn: number, card: Direction): void;
  /** The score that each side was told, once all that follows the last kick is done. */
  result(): Goals[] | Promise<Goals[]>;
  leave(): void;
}

/** The clients of one running server. */
export interface Players {
  open(listener: Listener): Promise<Duel>;
  /** Checks that would take a core from the server, and so wait until it has been measured. */
  audit?(): void;
  close?(): void;
}

export interface Contestant {
  players: Players;
  url: string;
  /** The server is this process and its descendants. */
  pid: number;
  stop(): Promise<void>;
}
