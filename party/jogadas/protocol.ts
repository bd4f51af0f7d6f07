import { z } from 'zod';
import type { Party } from '../platform/party.ts';
import { DEFAULT_RANGES, MODES, type Draw } from './rules/draw.ts';

const bound = z.int().min(1).max(999);
const range = z
  .strictObject({ min: bound, max: bound })
  .refine(({ min, max }) => min <= max, 'min must not be above max');

export const jogadasConfigSchema = z.strictObject({
  turbo: range.default(DEFAULT_RANGES.turbo),
  normal: range.default(DEFAULT_RANGES.normal),
});

const intents = z.strictObject({ type: z.literal('jogadas.draw'), mode: z.enum(MODES) });

export interface JogadasProtocol {
  party: 'jogadas';
  intent: z.infer<typeof intents>;
  /** Sent on connecting. */
  message: { type: 'jogadas.history'; history: Draw[] };
  call: never;
  replies: { 'jogadas.draw': Draw };
}

export const jogadasParty: Party<JogadasProtocol> = {
  name: 'jogadas',
  intents,
  open: true,
  volatile: true,
};
