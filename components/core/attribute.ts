/** An attribute's text. Frameworks pass `null`, `undefined` and `false` for none. */
export const textOf = (value: unknown): string => (typeof value === 'string' ? value.trim() : '');
