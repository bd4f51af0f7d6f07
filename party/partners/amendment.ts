import { check, Refusal } from '../platform/refusal.ts';
import { chosenIn } from './chosen.ts';
import { configSchema, type Choices } from './config.ts';
import { describeKey, importKey, type PartnerKey } from './keys.ts';
import type { Amendment, Settings } from './protocol.ts';
import { differences, isSame, patched, type Difference, type Tree } from './rules/difference.ts';

/** With its origins and keys, a partner must fit in one stored value. */
export const CONFIG_BYTES = 80 * 1024;

export interface PartnerRecord {
  revision: number;
  origins: string[];
  /** Only what the partner chose, so that a setting added later takes its default. */
  config: Tree;
  keys?: PartnerKey[];
  webhookEvents?: string[];
}

export const BLANK: PartnerRecord = { revision: 0, origins: [], config: {} };

export function settingsOf(partner: PartnerRecord): Settings {
  const { revision, origins, config, keys = [], webhookEvents = [] } = partner;
  const derived = { canSignIn: keys.length > 0, webhookEvents };
  return { revision, origins, config: { ...check(configSchema, config), ...derived } };
}

export const isTooLarge = (chosen: Tree): boolean =>
  new TextEncoder().encode(JSON.stringify(chosen)).length > CONFIG_BYTES;

/** The next revision of a partner. Anything wrong with the amendment is thrown. */
export async function amended(stored: PartnerRecord, amendment: Amendment): Promise<PartnerRecord> {
  const { revision = stored.revision, origins = stored.origins, keys = stored.keys } = amendment;
  if (revision !== stored.revision) {
    const message = `Someone else saved revision ${stored.revision}. Read it, then try again.`;
    throw new Refusal('revision_conflict', message);
  }
  const choices = check(configSchema, amendment.config ?? stored.config);
  const { patch } = amendment;
  const next = patch ? check(configSchema, patched(choices, patch)) : choices;
  if (amendment.by.actor.startsWith('key:')) {
    const before = check(configSchema, stored.config);
    guardPix(before, next);
    guardLanes(before, next);
  }
  const config = chosenIn(next);
  if (isTooLarge(config)) {
    throw new Refusal('too_large', `A configuration has at most ${CONFIG_BYTES} bytes.`);
  }
  await Promise.all((amendment.keys ?? []).map(checkKey));
  return { ...stored, revision: revision + 1, origins, config, keys };
}

/** Pix is paid into the operator's own account, so a partner may do no more than stop it. */
function guardPix(before: Choices, after: Choices): void {
  if (isSame(before.pix, after.pix) && (before.features.pix || !after.features.pix)) return;
  throw new Refusal('forbidden', 'Only the operator can switch Pix on or change its terms.');
}

/** Each lane is a room that the operator pays for. */
function guardLanes(before: Choices, after: Choices): void {
  if (isSame(before.lanes, after.lanes)) return;
  throw new Refusal('forbidden', 'Only the operator can change the number of lanes.');
}

/** A key that cannot be used is refused now, to the operator, and not later to every player. */
async function checkKey(key: PartnerKey, index: number): Promise<void> {
  await importKey(key).catch(() => {
    throw new Refusal('bad_request', `keys.${index}.jwk: Not a usable ${key.alg} key`);
  });
}

/** Keys appear with no secret, and as changed even if only a secret is new. */
export function changesBetween(before: PartnerRecord, after: PartnerRecord): Difference[] {
  const shown = ({ keys = [] }: PartnerRecord): unknown => keys.map(describeKey);
  const origins = { path: ['origins'], before: before.origins, after: after.origins };
  const keys = { path: ['keys'], before: shown(before), after: shown(after) };
  return [
    ...differences(check(configSchema, before.config), check(configSchema, after.config)),
    ...(isSame(before.origins, after.origins) ? [] : [origins]),
    ...(isSame(before.keys ?? [], after.keys ?? []) ? [] : [keys]),
  ];
}
