import { refuse } from '../../platform/rules/result.ts';

/** What every slice may know about the player. Each fact is kept by one slice, which publishes it. */
export interface Standing {
  /** Linked to a subject that the partner signed for. */
  signedIn: boolean;
  /** The partner's own id for the player. */
  subject?: string;
  /** An operator has shut the player out. They can still export and erase their data. */
  isSuspended?: boolean;
  /** The partner's token says so. */
  adult: boolean;
  /** The partner sells boxes and eggs to adults. */
  randomGoods?: boolean;
  /** Has accepted the present terms, and not withdrawn. */
  hasConsent: boolean;
  /** Can get the account back on another device: signed in, or has saved a recovery code. */
  isRecoverable: boolean;
  nickname?: string;
  /** The cosmetic that is worn in each slot, by item. It never affects play. */
  look?: Record<string, string>;
  /** The Dragon Fusion run that the player is in. */
  liveRun?: { runId: string; stage: number; challenge?: { kind: string; bracketId: string } };
  /** A challenge's run is being opened for them, so no other may start. */
  isEnteringChallenge?: boolean;
  stagesWon?: number;
  /** The id of the active creature. */
  dragon?: string;
  /** How many creatures have been discovered. */
  creatures?: number;
  /** When the Turbo booster ends. */
  turboUntil?: number;
  /** From the partner's token. */
  email?: string;
  cpf?: string;
}

export const STRANGER: Standing = {
  signedIn: false,
  adult: false,
  hasConsent: false,
  isRecoverable: false,
};

/** Boxes and eggs take both the partner's switch and its word that this player is an adult. */
export const mayBuyChance = ({ randomGoods = false, adult }: Standing): boolean =>
  randomGoods && adult;

/** Every slice's answer to a player without `hasConsent`. */
export const CONSENT_REQUIRED = refuse('consent_required', 'Accept the terms first.');
