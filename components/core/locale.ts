import { ContextConsumer, createContext } from '@lit/context';
import type { ReactiveElement } from 'lit';

export type Language = 'pt-BR' | 'en';

export const DEFAULT_LANGUAGE: Language = 'pt-BR';

/** The same strings in every language. Write pt-BR first, and type English as `typeof` that. */
export type Dictionary<Strings> = Record<Language, Strings>;

export const languageContext = createContext<Language>('vira-language');

/** Reads a tag as people write it: `pt`, `pt_br`, `EN-us`. */
export function languageOf(tag: string): Language | undefined {
  const [base] = tag.trim().toLowerCase().split(/[-_]/);
  if (base === 'en') return 'en';
  return base === 'pt' || base === '' ? DEFAULT_LANGUAGE : undefined;
}

/** An element's strings, in the language of the game around it. Each game on a page has its own. */
export class Locale<Strings> {
  readonly #host: { language?: Language };
  readonly #dictionary: Dictionary<Strings>;
  readonly #consumer: ContextConsumer<typeof languageContext, ReactiveElement>;

  constructor(host: ReactiveElement & { language?: Language }, dictionary: Dictionary<Strings>) {
    this.#host = host;
    this.#dictionary = dictionary;
    this.#consumer = new ContextConsumer(host, { context: languageContext, subscribe: true });
  }

  get language(): Language {
    return this.#host.language ?? this.#consumer.value ?? DEFAULT_LANGUAGE;
  }

  get t(): Strings {
    return this.#dictionary[this.language];
  }

  number(value: number): string {
    return value.toLocaleString(this.language);
  }
}
