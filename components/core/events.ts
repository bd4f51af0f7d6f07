import type { Problem } from '../../party/platform/rules/result.ts';

/** The events that leave our tags, with their `detail`. Each game adds its own to this map. */
export interface ArcadeEvents {
  /** The element has drawn its first screen. */
  'vira-ready': null;
  'vira-error': Problem;
  /** The player pressed "Entrar". The page shows its own login, and then sets `token`. */
  'vira-login-request': null;
  /** Once for each token, a minute before it expires. The page sets a new `token`. */
  'vira-token-expiring': { expiresAt: number };
  'vira-analytics': { name: string } & Record<string, unknown>;
}

type ArcadeEventMap = { [Name in keyof ArcadeEvents]: CustomEvent<ArcadeEvents[Name]> };

declare global {
  // oxlint-disable-next-line typescript/no-empty-object-type -- merges one map into another
  interface GlobalEventHandlersEventMap extends ArcadeEventMap {}
}

/** How an inner element speaks to the one that rendered it. The event stays in that shadow root. */
export function fire(from: Element, name: string, detail?: unknown): void {
  from.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
}
