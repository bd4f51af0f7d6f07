import { z } from 'zod';
import { arenaConfigSchema } from '../arena/protocol.ts';
import { boxesConfigSchema } from '../boxes/protocol.ts';
import { clanConfigSchema } from '../clans/protocol.ts';
import { consentConfigSchema } from '../consent/protocol.ts';
import { fusionConfigSchema } from '../fusion/protocol.ts';
import { jogadasConfigSchema } from '../jogadas/protocol.ts';
import { passBoxesExist, passConfigSchema } from '../pass/protocol.ts';
import { pixConfigSchema } from '../payments/protocol.ts';
import { roomId, type Party } from '../platform/party.ts';
import { Refusal } from '../platform/refusal.ts';
import type { Rooms } from '../platform/rooms.ts';
import { walletConfigSchema } from '../player/protocol.ts';
import { seasonsConfigSchema } from '../seasons/protocol.ts';
import { keysSchema, type PartnerKey } from './keys.ts';

export { audienceOf, importKey, type PartnerKey } from './keys.ts';

export const DEMO_PARTNER = 'demo';
export const ANY_ORIGIN = '*';

/** What the demo partner starts with. */
export const DEMO_CONFIG = { wallet: { welcome: 1000 } };

/** Every number of every game. What a partner leaves out takes its default. */
export const configSchema = z
  .strictObject({
    wallet: walletConfigSchema.prefault({}),
    consent: consentConfigSchema.prefault({}),
    boxes: boxesConfigSchema.prefault({}),
    pix: pixConfigSchema.prefault({}),
    pass: passConfigSchema.prefault({}),
    seasons: seasonsConfigSchema.prefault({}),
    clan: clanConfigSchema.prefault({}),
    arena: arenaConfigSchema.prefault({}),
    fusion: fusionConfigSchema.prefault({}),
    jogadas: jogadasConfigSchema.prefault({}),
  })
  .refine(passBoxesExist, {
    path: ['pass'],
    error: 'The pass gives a box that is not under boxes',
  });

export type Config = z.output<typeof configSchema> & {
  /** Not a choice: it says whether the partner has keys. */
  canSignIn: boolean;
};

const origin = z
  .string()
  .max(200)
  .refine(
    (text) => text === ANY_ORIGIN || (URL.canParse(text) && new URL(text).origin === text),
    'Write an origin such as https://example.com, or *',
  );

/** All that an operator sets for a partner. */
export const partnerSchema = z.strictObject({
  origins: z.array(origin).max(100),
  config: z.record(z.string(), z.unknown()).default({}),
  /** They cannot be read back, so leaving them out keeps them. */
  keys: keysSchema.optional(),
});

const calls = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('partner.settings') }),
  z.strictObject({ type: z.literal('partner.keys') }),
  partnerSchema.extend({ type: z.literal('partner.configure') }),
]);

/** A numbered snapshot. A match or a run keeps the one that it began with. */
export interface Settings {
  revision: number;
  origins: string[];
  config: Config;
}

export interface PartnerProtocol {
  party: 'partner';
  intent: never;
  message: never;
  call: z.infer<typeof calls>;
  replies: {
    'partner.settings': Settings;
    'partner.configure': Settings;
    /** Apart from the settings, which matches and runs keep copies of. */
    'partner.keys': PartnerKey[];
  };
}

export const partnerParty: Party<PartnerProtocol> = { name: 'partner', calls };

export const partnerRoom = (partner: string): string => roomId(partner, 'settings');

/**
 * A partner's settings, at most 30 s old. Given the origin of a page, it also refuses one that the
 * partner does not allow. Only browsers send an origin, and only they could be held to it.
 */
export async function settingsFor(rooms: Rooms, partner: string, page?: string): Promise<Settings> {
  const settings = await rooms.cached(partnerParty, partnerRoom(partner), {
    type: 'partner.settings',
  });
  if (page !== undefined && !settings.origins.some((it) => it === ANY_ORIGIN || it === page)) {
    const message = `${page.slice(0, 200)} is not among the origins that "${partner}" allows.`;
    throw new Refusal('origin_not_allowed', message);
  }
  return settings;
}
