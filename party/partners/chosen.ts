import { z } from 'zod';
import { configSchema, type Choices } from './config.ts';
import { isSame, isTree, type Tree } from './rules/difference.ts';

/** What differs from the defaults. Only this is stored, so that a better default reaches everyone. */
export const chosenIn = (choices: Choices): Tree => withoutDefaults(configSchema, choices) as Tree;

function withoutDefaults(schema: z.core.$ZodType, value: unknown): unknown {
  if (schema instanceof z.ZodPrefault || schema instanceof z.ZodDefault) {
    return withoutDefaults(schema.unwrap(), value);
  }
  if (!(schema instanceof z.ZodObject) || !isTree(value)) return value;
  const fields = Object.entries<z.core.$ZodType>(schema.shape)
    .filter(([key, field]) => !isSame(z.safeParse(field, undefined).data, value[key]))
    .map(([key, field]) => [key, withoutDefaults(field, value[key])]);
  return Object.fromEntries(fields);
}
