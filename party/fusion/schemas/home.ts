import { z } from 'zod';

export const homeCommands = z.discriminatedUnion('type', [
  z.object({
    type: z.literal('home.enter'),
    tab: z
      .string()
      .regex(/^[a-z][a-z-]{0,23}$/, 'Not the name of a page')
      .default('home'),
    /** Only with the first entry after a boot. */
    bootVersion: z
      .string()
      .regex(/^[\w.+-]{1,40}$/, 'Not the name of a build')
      .optional(),
  }),
]);

export type HomeCommand = z.infer<typeof homeCommands>;
