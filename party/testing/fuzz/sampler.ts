import type { z } from 'zod';
import type { Chance } from '../../platform/rules/chance.ts';

export type Schema = z.core.JSONSchema.BaseSchema;

/** One text for each pattern that no answer of the server is likely to supply. */
const TEXTS = [
  ...['fuzz', 'Ação 🐉', 'pt-BR', 'ana@example.com', '2030-01-01', '0'.repeat(16), 'gateway:1'],
  ...[
    'a'.repeat(24),
    'a'.repeat(32),
    'k'.repeat(48),
    `ep_${'a'.repeat(16)}`,
    `msg_${'a'.repeat(32)}`,
  ],
  ...['000000000-aaaaaaaa', btoa('code\nABC-123\n')],
];
const REMEMBERED = 8;

export const oneOf = <Item>(chance: Chance, items: readonly Item[]): Item =>
  items[chance.integer(0, items.length - 1)] as Item;

/** The kinds of a union, or the schema itself. */
export const kindsOf = (schema: Schema): Schema[] =>
  (schema.oneOf ?? schema.anyOf)?.flatMap(kindsOf) ?? [schema];

/**
 * Draws values that a JSON Schema allows. A made-up id only ever finds `not_found`, so it prefers
 * what the server has lately said under the same field's name.
 */
export class Sampler {
  readonly #heard = new Map<string, unknown[]>();

  /** A field named in `fixed` always gets that value. */
  constructor(
    private readonly chance: Chance,
    readonly fixed: Record<string, unknown>,
  ) {}

  hear(value: unknown, name = ''): void {
    if (typeof value === 'object' && value !== null) {
      const isList = Array.isArray(value);
      for (const [key, inner] of Object.entries(value)) this.hear(inner, isList ? name : key);
    } else if (value !== null) {
      const others = (this.#heard.get(name) ?? []).filter((it) => it !== value);
      this.#heard.set(name, [value, ...others].slice(0, REMEMBERED));
    }
  }

  draw(union: Schema | boolean = {}, name = ''): unknown {
    const { chance } = this;
    if (typeof union === 'boolean') return {};
    const schema = oneOf(chance, kindsOf(union));
    if (schema.const !== undefined) return schema.const;
    if (schema.enum) return oneOf(chance, schema.enum);
    if (Object.hasOwn(this.fixed, name) && schema.type === 'string') return this.fixed[name];
    switch (schema.type) {
      case 'string':
        return this.#text(schema, name);
      case 'integer':
      case 'number':
        return this.#number(schema, name);
      case 'boolean':
        return chance.integer(0, 1) === 1;
      case 'null':
        return null;
      case 'array': {
        const length = (schema.minItems ?? 0) + chance.integer(0, 1);
        return Array.from({ length }, () => this.draw(schema.items as Schema, name));
      }
      default: {
        const fields = Object.entries(schema.properties ?? {}).filter(
          ([key]) => schema.required?.includes(key) === true || chance.integer(0, 2) === 0,
        );
        return Object.fromEntries(fields.map(([key, inner]) => [key, this.draw(inner, key)]));
      }
    }
  }

  #text({ pattern = '', minLength = 0, maxLength = Infinity }: Schema, name: string): unknown {
    const fits = (it: unknown): boolean =>
      typeof it === 'string' &&
      it.length >= minLength &&
      it.length <= maxLength &&
      new RegExp(pattern).test(it);
    const named = (this.#heard.get(name) ?? this.#heard.get('id') ?? []).filter(fits);
    const isNamed = this.#heard.has(name) || pattern !== '';
    if (isNamed && named.length > 0 && this.chance.integer(0, 3) > 0) {
      return oneOf(this.chance, named);
    }
    return oneOf(this.chance, [...TEXTS.filter(fits), ...named].slice(0, 4)) ?? 'fuzz';
  }

  #number(schema: Schema, name: string): unknown {
    const { minimum = 0, maximum = Number.MAX_SAFE_INTEGER } = schema;
    const small = Math.min(maximum, Math.max(minimum, 0) + this.chance.integer(0, 7));
    const [latest = small] = (this.#heard.get(name) ?? []).filter(
      (it) => typeof it === 'number' && it >= minimum && it <= maximum,
    );
    return oneOf(this.chance, [latest, latest, small, small, minimum, maximum]);
  }
}
