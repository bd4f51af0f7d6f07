import { z } from 'zod';

export { clientAddress } from '../platform/client-address.ts';
export { Limiter } from '../platform/limiter.ts';
export { readPublicKey } from './public-key.ts';
export { drawApiKey, staffOf, type Staff } from './staff.ts';

export const whoamiSchema = z.object({
  actor: z.string().describe('`operator`, or `key:` and the id of an API key'),
  partner: z.string().optional().describe("The key's partner"),
});
