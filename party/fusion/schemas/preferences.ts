import { z } from 'zod';
import type { PreferencesCommand } from '../rules/preferences/slice.ts';

const volume = z.int().min(0).max(100);

export const preferencesCommands = z.strictObject({
  type: z.literal('preferences.set'),
  choices: z
    .strictObject({
      sound: volume,
      music: volume,
      vibration: z.boolean(),
      language: z.enum(['pt-BR', 'en']).nullable(),
      quality: z.enum(['high', 'low']),
    })
    .partial(),
}) satisfies z.ZodType<PreferencesCommand>;
