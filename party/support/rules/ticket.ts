export const TOPICS = ['bug', 'purchase', 'contact'] as const;

export type Topic = (typeof TOPICS)[number];

export const MESSAGE_LENGTH = { min: 10, max: 1000 };

/** What the game knows of the device and of where the player was. The player sees all of it. */
export interface Technical {
  readonly game: string;
  readonly version: string;
  readonly userAgent: string;
  readonly language: string;
  readonly screen: string;
  readonly quality: string;
}

export interface Ticket {
  /** Begins with the time, so that ids sort as tickets arrived. */
  readonly id: string;
  readonly at: number;
  readonly playerId: string;
  readonly topic: Topic;
  readonly message: string;
  readonly technical: Technical;
  /** The run that the player was in, whose log shows what they saw. */
  readonly runId: string | null;
}
