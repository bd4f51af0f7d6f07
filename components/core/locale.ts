import { ContextConsumer, createContext } from '@lit/context';
import type { ReactiveElement } from 'lit';

export type Language = 'pt-BR' | 'en';

export const DEFAULT_LANGUAGE: Language = 'pt-BR';

/** Strings are written with this name, and a partner's takes its place. */
export const DEFAULT_CURRENCY = '$VIRA';

/**
 * The same strings in every language. Write pt-BR first, and type English as `typeof` that. A partner
 * overrides a string by the dictionary's `key` and the path to it, so neither may be renamed lightly.
 */
export type Dictionary<Strings> = Record<Language, Strings> & { key?: string };

/** How one game speaks: its language, and what its page has renamed. */
export interface Wording {
  readonly language: Language;
  readonly currency: string;
  of<Strings>(dictionary: Dictionary<Strings>): Strings;
}

/** A name that is declared before its game is known: a dictionary of one string, or a pick from one. */
export type Phrase = Dictionary<string> | ((words: Wording) => string);

export const excerpt =
  <Strings>(dictionary: Dictionary<Strings>, pick: (t: Strings) => string): Phrase =>
  (words) =>
    pick(words.of(dictionary));

export const say = (phrase: Phrase, words: Wording): string =>
  typeof phrase === 'function' ? phrase(words) : words.of(phrase);

const plain = (language: Language): Wording => ({
  language,
  currency: DEFAULT_CURRENCY,
  of: (dictionary) => dictionary[language],
});

const PLAIN = { 'pt-BR': plain('pt-BR'), en: plain('en') };

/** Our own words, with nothing renamed. */
export const plainWording = (language: Language): Wording => PLAIN[language];

export const wordingContext = createContext<Wording>('vira-wording');

/** Reads a tag as people write it: `pt`, `pt_br`, `EN-us`. */
export function languageOf(tag: string): Language | undefined {
  const [base] = tag.trim().toLowerCase().split(/[-_]/);
  if (base === 'en') return 'en';
  return base === 'pt' || base === '' ? DEFAULT_LANGUAGE : undefined;
}

type Speaker = ReactiveElement & { wording?: Wording };

const locales = new WeakMap<object, Wording>();

/** For a shared piece of markup, which knows only the element that is rendering it. */
export const wordingOf = (host: object): Wording => locales.get(host) ?? PLAIN[DEFAULT_LANGUAGE];

/** An element's strings, in the wording of the game around it. Each game on a page has its own. */
export class Locale<Strings> implements Wording {
  readonly #host: Speaker;
  readonly #dictionary: Dictionary<Strings>;
  readonly #consumer: ContextConsumer<typeof wordingContext, ReactiveElement>;

  constructor(host: Speaker, dictionary: Dictionary<Strings>) {
    this.#host = host;
    this.#dictionary = dictionary;
    this.#consumer = new ContextConsumer(host, { context: wordingContext, subscribe: true });
    locales.set(host, this);
  }

  get #wording(): Wording {
    return this.#host.wording ?? this.#consumer.value ?? PLAIN[DEFAULT_LANGUAGE];
  }

  get language(): Language {
    return this.#wording.language;
  }

  get currency(): string {
    return this.#wording.currency;
  }

  get t(): Strings {
    return this.of(this.#dictionary);
  }

  /** Another dictionary. Indexing one by language would miss what the partner has renamed. */
  of<Others>(dictionary: Dictionary<Others>): Others {
    return this.#wording.of(dictionary);
  }

  number(value: number): string {
    return value.toLocaleString(this.language);
  }
}
