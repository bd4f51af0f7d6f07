import { z, type ZodType } from 'zod';

/** A schema as JSON Schema: what may be sent to it (`input`), or what it gives (`output`). */
export function jsonSchemaOf(
  schema: ZodType,
  io: 'input' | 'output',
): z.core.JSONSchema.BaseSchema {
  const converted = z.toJSONSchema(schema, { io, unrepresentable: 'any' });
  delete converted.$schema;
  return converted;
}
