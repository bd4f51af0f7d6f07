import { readdir, readFile } from 'node:fs/promises';
import type { Dictionary, Language } from '../../components/core/locale.ts';
import { mapStrings } from '../../components/core/wording/custom-wording.ts';

const COMPONENTS = new URL('../../components/', import.meta.url);
const FOLDERS = ['core', 'account', 'penalty-arena', 'fusion-board'];
const LANGUAGES: Language[] = ['pt-BR', 'en'];

/** A dictionary of one string, which an element declares in passing. Any other is exported. */
const PHRASE = /key: '([\w.]+)',\s+'pt-BR': '([^']*)',\s+en: '([^']*)'/g;

/** A string's default words, and what `{0}`, `{1}`… stand for if it takes values. */
export type Entry = Partial<Record<Language | 'values', string>>;

/** The source of everything that a player of the arena or of Dragon Fusion sees, by path. */
export async function playerSources(): Promise<Map<string, string>> {
  const all = await readdir(COMPONENTS, { recursive: true });
  const paths = all.filter(
    (path) => FOLDERS.includes(path.split('/')[0] ?? '') && /^(?!.*test).*\.ts$/.test(path),
  );
  const read = async (path: string): Promise<[string, string]> => [
    path,
    await readFile(new URL(path, COMPONENTS), 'utf8'),
  ];
  return new Map(await Promise.all(paths.map(read)));
}

const isKeyed = (value: unknown): value is Dictionary<unknown> =>
  typeof value === 'object' && value !== null && 'key' in value && 'pt-BR' in value;

async function dictionariesIn(path: string, source: string): Promise<Dictionary<unknown>[]> {
  const declared = source.match(/key: '[\w.]+',\s+'pt-BR':/g)?.length ?? 0;
  const found: Dictionary<unknown>[] = [...source.matchAll(PHRASE)].map(([, key, ptBR, en]) => ({
    key,
    'pt-BR': ptBR,
    en,
  }));
  if (found.length === declared) return found;
  const exported = (await import(new URL(path, COMPONENTS).href)) as Record<string, unknown>;
  const others = Object.values(exported).filter(isKeyed);
  found.push(...others.filter((it) => typeof it.en !== 'string'));
  if (found.length !== declared) throw new Error(`${path} must export each of its dictionaries.`);
  return found;
}

function describe(formula: (...values: unknown[]) => unknown): [words: string, values: string] {
  const names = /\(([^)]*)\)/.exec(String(formula))?.[1]?.split(',') ?? [];
  const placeholders = names.map((_, index) => `{${index}}`);
  const values = names.map((name, index) => `{${index}} ${name.trim()}`).join(', ');
  const words = formula(...placeholders);
  if (typeof words !== 'string') throw new Error(`Only text can be overridden: ${String(formula)}`);
  return [words, values];
}

/** Every string that a partner can override, by key. */
export async function catalogue(): Promise<Record<string, Entry>> {
  const sources = [...(await playerSources())];
  const found = await Promise.all(sources.map(([path, source]) => dictionariesIn(path, source)));
  const entries = new Map<string, Entry>();
  for (const dictionary of found.flat()) {
    for (const language of LANGUAGES) {
      mapStrings(dictionary[language], dictionary.key ?? '', (leaf, key) => {
        const entry = entries.get(key) ?? {};
        if (language in entry) throw new Error(`Two strings have the key ${key}.`);
        const [words, values] = typeof leaf === 'string' ? [leaf] : describe(leaf);
        const hasValues = values && leaf.length > 0;
        entries.set(key, { ...(hasValues && { values }), ...entry, [language]: words });
      });
    }
  }
  return Object.fromEntries([...entries].sort(([a], [b]) => (a < b ? -1 : 1)));
}
