import { valueAt } from '../../../party/partners/rules/difference.ts';

/** As much of JSON Schema as the configuration uses. */
export interface Schema {
  type?: string;
  properties?: Record<string, Schema>;
  required?: string[];
  propertyNames?: Schema;
  additionalProperties?: Schema | false;
  items?: Schema;
  prefixItems?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  enum?: string[];
  const?: string;
  default?: unknown;
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
}

/** The other half of a schema that also allows `null`. */
export const nullableOf = ({ anyOf }: Schema): Schema | undefined =>
  anyOf?.some(({ type }) => type === 'null') ? anyOf[0] : undefined;

export const entrySchemaOf = ({ additionalProperties: entry }: Schema): Schema | undefined =>
  entry === false ? undefined : entry;

/** The values of `type` that choose one shape of a union. */
export function tagsOf(shape: Schema): string[] {
  const tag = shape.properties?.type;
  return tag?.const ? [tag.const] : (tag?.enum ?? []);
}

/** An object's fields. A record whose keys are all known is one too. */
export function fieldsOf(schema: Schema): [string, Schema][] | undefined {
  const [keys, entry] = [schema.propertyNames?.enum, entrySchemaOf(schema)];
  if (keys && entry) return keys.map((key) => [key, entry]);
  return schema.properties && Object.entries(schema.properties);
}

export const schemaAt = (root: Schema, path: readonly string[]): Schema =>
  path.reduce((schema, key) => schema.properties?.[key] ?? {}, root);

/** How many levels of values lie below it. */
export function heightOf(schema: Schema): number {
  const shapes = schema.anyOf ?? schema.oneOf;
  if (shapes) return Math.max(...shapes.map(heightOf));
  const parts = [
    ...Object.values(schema.properties ?? {}),
    ...(schema.prefixItems ?? [schema.items ?? entrySchemaOf(schema) ?? []].flat()),
  ];
  return parts.length > 0 ? 1 + Math.max(...parts.map(heightOf)) : 0;
}

/** A first value for something that is added, keeping whatever of `like` has a place in it. */
export function blankOf(schema: Schema, like?: unknown): unknown {
  if (schema.default === null) return null;
  const shape = (schema.anyOf ?? schema.oneOf)?.[0];
  if (shape) return blankOf(shape, like);
  if (schema.type === 'object') {
    const entries = (fieldsOf(schema) ?? [])
      .filter(([key, field]) => 'default' in field || schema.required?.includes(key))
      .map(([key, field]) => [key, valueAt(like, [key]) ?? field.default ?? blankOf(field)]);
    return Object.fromEntries(entries);
  }
  if (schema.type === 'array') return (schema.prefixItems ?? []).map((item) => blankOf(item));
  if (schema.type === 'integer') return Math.max(schema.minimum ?? 0, 0);
  return schema.type === 'boolean' ? false : (schema.const ?? schema.enum?.[0] ?? '');
}
