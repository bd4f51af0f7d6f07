import { ok, refuse } from '../../../platform/rules/result.ts';
import type { Slice } from '../../../player/rules/slice.ts';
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
    standing.hasConsent
      ? ok({ state: { ...state, ...choices } })
      : refuse('consent_required', 'Accept the terms first.'),
  view: (state) => state,
};
