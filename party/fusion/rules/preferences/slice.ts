import { ok } from '../../../platform/rules/result.ts';
import type { Slice } from '../../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../../player/rules/standing.ts';
import { DEFAULT_CHOICES, type Choices } from './choices.ts';

export type PreferencesSummary = Choices;

export interface PreferencesCommand {
  type: 'preferences.set';
  choices: Partial<Choices>;
}

/** A player's settings, so that they follow the player to another device. */
export const preferencesSlice: Slice<Choices, PreferencesCommand, PreferencesSummary, unknown> = {
  initial: DEFAULT_CHOICES,
  apply: (state, { choices }, { standing }) =>
    standing.hasConsent ? ok({ state: { ...state, ...choices } }) : CONSENT_REQUIRED,
  view: (state) => state,
};
