import { createContext } from '@lit/context';
import type { Team } from './palette.ts';

/** Each team's cosmetics, as item ids. A missing or unknown one is drawn in the default. */
export type Looks = Partial<
  Record<Team, Partial<Record<'card-back' | 'kit' | 'ball', string>> | null | undefined>
>;

/** The pitch gives its looks to the cards that lie on it. */
export const looksContext = createContext<Looks>('vira-looks');
