import { z } from 'zod';
import { readOrigin } from '../platform/rules/origin.ts';

const MOST_ORIGINS = 100;

const originSchema = z
  .string()
  .max(2000)
  .refine(readOrigin, 'Write an address such as https://example.com, or * alone for any')
  .overwrite((typed) => readOrigin(typed) ?? typed);

export const originsSchema = z
  .array(originSchema)
  .max(MOST_ORIGINS)
  .overwrite((origins) => [...new Set(origins)])
  .describe('The sites that may show the games. Each address is reduced to its origin.');
