import { check, Refusal } from '../platform/refusal.ts';
import type { Runtime } from '../platform/runtime.ts';
import { originsSchema } from './origins.ts';
import type { Settings } from './protocol.ts';

// What the environment decides over any stored settings, so that a data folder which was opened to
// everyone in development is not open in production.

export const DEMO_PARTNER = 'demo';

type Variables = Pick<Runtime, 'variable'>;

/** The origins that `VIRA_DEMO` holds the demo partner to. With none at all, it is closed. */
export function pinnedOrigins(variables: Variables, partner: string): string[] | undefined {
  if (partner !== DEMO_PARTNER) return undefined;
  const isProduction = variables.variable('VIRA_MODE') === 'production';
  const chosen = variables.variable('VIRA_DEMO') ?? (isProduction ? 'off' : undefined);
  if (chosen === undefined) return undefined;
  return chosen === 'off' ? [] : check(originsSchema, chosen.split(','));
}

/** Origins hold only browsers, so a closed partner also turns away whoever sends none. */
export function admitPartner(variables: Variables, partner: string): void {
  if (pinnedOrigins(variables, partner)?.length !== 0) return;
  throw new Refusal('unknown_partner', `"${partner}" is closed on this server. Name your partner.`);
}

export function overridden(variables: Variables, partner: string, settings: Settings): Settings {
  const { origins, config } = settings;
  const pix = config.features.pix && variables.variable('VIRA_PIX') !== 'off';
  return {
    ...settings,
    origins: pinnedOrigins(variables, partner) ?? origins,
    config: { ...config, features: { ...config.features, pix } },
  };
}
