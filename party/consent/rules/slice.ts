import { ok, refuse, type Result } from '../../platform/rules/result.ts';
import type { Outcome, Slice, SliceContext } from '../../player/rules/slice.ts';
import { CONSENT_REQUIRED } from '../../player/rules/standing.ts';

export interface ConsentConfig {
  readonly termsVersion: string;
}

export interface ConsentState {
  readonly termsAccepted: boolean;
  readonly adsPersonalized: boolean;
  /** Which terms were accepted, and when. Both are null unless `termsAccepted`. */
  readonly termsVersion: string | null;
  readonly acceptedAt: number | null;
}

export interface ConsentSummary extends ConsentState {
  /** The terms in force. A player who accepted others is asked again. */
  readonly currentVersion: string;
}

/** One line of the audit record. */
export interface ConsentRecord {
  readonly event: 'accepted' | 'ads_changed' | 'withdrawn';
  readonly termsVersion: string | null;
  readonly adsPersonalized: boolean;
  readonly at: number;
  /** Null when the caller did not say. */
  readonly locale: string | null;
}

export type ConsentAction = { locale?: string } & (
  | { type: 'consent.accept'; adsPersonalized?: boolean; termsVersion?: string }
  | { type: 'consent.ads'; adsPersonalized: boolean }
  | { type: 'consent.withdraw' }
);

const NONE: ConsentState = {
  termsAccepted: false,
  adsPersonalized: false,
  termsVersion: null,
  acceptedAt: null,
};

const isCurrent = (state: ConsentState, { termsVersion }: ConsentConfig): boolean =>
  state.termsAccepted && state.termsVersion === termsVersion;

function apply(
  state: ConsentState,
  action: ConsentAction,
  { config, now }: SliceContext<ConsentConfig>,
): Result<Outcome<ConsentState>> {
  const recorded = (event: ConsentRecord['event'], next: ConsentState): Outcome<ConsentState> => {
    const record: ConsentRecord = {
      event,
      // A withdrawal names the terms that were withdrawn from.
      termsVersion: next.termsVersion ?? state.termsVersion,
      adsPersonalized: next.adsPersonalized,
      at: now,
      locale: action.locale ?? null,
    };
    return { state: next, journal: [record] };
  };
  const chooseAds = (adsPersonalized: boolean): Outcome<ConsentState> =>
    adsPersonalized === state.adsPersonalized
      ? { state }
      : recorded('ads_changed', { ...state, adsPersonalized });

  switch (action.type) {
    case 'consent.accept': {
      const { termsVersion = config.termsVersion, adsPersonalized = state.adsPersonalized } =
        action;
      if (termsVersion !== config.termsVersion)
        return refuse('terms_changed', `The terms in force are version ${config.termsVersion}.`);
      if (isCurrent(state, config)) return ok(chooseAds(adsPersonalized));
      const accepted = { termsAccepted: true, adsPersonalized, termsVersion, acceptedAt: now };
      return ok(recorded('accepted', accepted));
    }
    case 'consent.ads':
      // Saying no never waits on new terms.
      return action.adsPersonalized && !isCurrent(state, config)
        ? CONSENT_REQUIRED
        : ok(chooseAds(action.adsPersonalized));
    case 'consent.withdraw':
      return ok(state.termsAccepted ? recorded('withdrawn', NONE) : { state });
  }
}

/** What a player has agreed to. Every change leaves a line in the journal; a repeat leaves none. */
export const consentSlice: Slice<ConsentState, ConsentAction, ConsentSummary, ConsentConfig> = {
  initial: NONE,
  apply,
  view: (state, { config }) => ({ ...state, currentVersion: config.termsVersion }),
  standing: (state, config) => ({ hasConsent: isCurrent(state, config) }),
};
