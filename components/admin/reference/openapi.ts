/** As much of JSON Schema and OpenAPI as our own document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  const?: unknown;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

export interface Payload {
  description?: string;
  content?: Record<string, { schema?: Schema }>;
}

interface Operation {
  operationId?: string;
  summary: string;
  tags?: string[];
  security?: Record<string, unknown>[];
  parameters?: { name: string; in: string; required: boolean; schema: Schema }[];
  requestBody?: Payload;
  responses: Record<string, Payload>;
}

export interface OpenApi {
  paths: Record<string, Record<string, Operation>>;
  webhooks?: Record<string, Record<string, Operation>>;
  components: { schemas?: Record<string, Schema> };
}

export interface Entry extends Operation {
  id: string;
  method: string;
  path: string;
  group: string;
}

/** Every route, and then every webhook under the name of its event. */
export const entriesOf = ({ paths, webhooks }: OpenApi): Entry[] =>
  Object.entries({ ...paths, ...webhooks }).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      ...operation,
      id: operation.operationId ?? path,
      method: method.toUpperCase(),
      path,
      group: operation.tags?.[0] ?? 'webhooks',
    })),
  );

export function resolved(schema: Schema, document: OpenApi): Schema {
  const target = document.components.schemas?.[schema.$ref?.split('/').at(-1) ?? ''];
  return target ? { ...resolved(target, document), ...schema, $ref: undefined } : schema;
}

/** A type as a programmer would write it: `string[]`, `"home" | "away"`. */
export function typeOf(schema: Schema): string {
  const { $ref, items, type = 'any' } = schema;
  const values = schema.enum ?? ('const' in schema ? [schema.const] : undefined);
  const forms = schema.anyOf ?? schema.oneOf;
  if ($ref) return $ref.slice($ref.lastIndexOf('/') + 1);
  if (values) return values.map((it) => JSON.stringify(it)).join(' | ');
  if (forms) return [...new Set(forms.map(typeOf))].join(' | ');
  if (items) return typeOf(items).replace(/.*\|.*/, '($&)') + '[]';
  return [type].flat().join(' | ');
}

export interface Part {
  name: string;
  schema: Schema;
  isRequired?: boolean;
}

/** What is one level inside: an object's fields, those of a list's items, or a union's forms. */
export function partsOf(outer: Schema, document: OpenApi): Part[] {
  const { items, properties, additionalProperties, required, anyOf, oneOf } = resolved(
    outer,
    document,
  );
  if (items) return partsOf(items, document);
  const forms = (anyOf ?? oneOf ?? []).filter(({ type }) => type !== 'null');
  if (forms.length === 1 && forms[0]) return partsOf(forms[0], document);
  const objects = forms.map((it) => resolved(it, document)).filter((it) => it.properties);
  const isOpen = typeof additionalProperties === 'object' && typeOf(additionalProperties) !== 'any';
  return [
    ...objects.map((schema, index) => ({ name: tagOf(schema) ?? `#${index + 1}`, schema })),
    ...Object.entries(properties ?? {}).map(([name, schema]) => ({
      name,
      schema,
      isRequired: required?.includes(name),
    })),
    ...(isOpen ? [{ name: '*', schema: additionalProperties }] : []),
  ];
}

/** The constant that tells one form of a union from the others. */
function tagOf({ properties = {} }: Schema): string | undefined {
  const tag = Object.values(properties).find((it) => 'const' in it);
  return tag && typeOf(tag);
}
