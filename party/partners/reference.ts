import { z } from 'zod';
import { configSchema } from './config.ts';
import type { Reference } from './sheet.ts';

/** All that a form needs to draw every setting. */
export const referenceOf = (): Reference => ({
  schema: z.toJSONSchema(configSchema, { io: 'input' }),
  defaults: configSchema.parse({}),
});
