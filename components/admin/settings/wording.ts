import type { Flaw } from '../../../party/partners/protocol.ts';
import { isTree, valueAt, type Path } from '../../../party/partners/rules/difference.ts';
import { goodsNames } from '../../account/goods/names.ts';
import { cosmeticNames } from '../../account/locker/names.ts';
import { accountStrings } from '../../account/strings.ts';
import type { Language } from '../../core/locale.ts';
import { LABELS } from './labels.ts';
import { RULES_IN_PORTUGUESE } from './rule-words.ts';
import { strings, type Strings } from './strings.ts';
import { amountOf, unitOf } from './units.ts';

/** Fields whose text is the operator's own, and so is never translated. */
const OWN_TEXT = /^(consent|origins|keys)|\.(sku|pt-BR|en)$|^pix\..*id$|\.layout\./;

/** Settings, their values and their problems, in an operator's words. */
export class Wording {
  readonly t: Strings;

  constructor(readonly language: Language) {
    this.t = strings[language];
  }

  /** Of a key, a choice or an item. */
  name(id: string): string {
    const [, family, element = '', level] =
      /^(dragon|legend|fragment)-([a-z*]+)-?(\d)?$/.exec(id) ?? [];
    const known = this.#known(id);
    if (known !== undefined || !family) return known ?? id;
    const kind = this.name(family === 'dragon' ? 'creature' : family);
    return `${[kind, level].filter(Boolean).join(' ')} (${this.name(element)})`;
  }

  label(path: Path): string {
    const last = path.at(-1) ?? '';
    if (typeof last === 'number') return `#${last + 1}`;
    const parent = path.slice(0, -1).findLast((step) => typeof step === 'string') ?? '';
    return this.#known(`${parent}.${last}`) ?? this.name(last);
  }

  trail(path: Path): string {
    return path.map((_, index) => this.label(path.slice(0, index + 1))).join(' › ');
  }

  value(path: Path, value: unknown): string {
    if (value === undefined || value === null) return '—';
    if (typeof value === 'boolean') return value ? this.t.on : this.t.off;
    if (typeof value === 'number') return amountOf(value, unitOf(path), this.language);
    if (typeof value === 'string') return OWN_TEXT.test(path.join('.')) ? value : this.name(value);
    const parts = isTree(value)
      ? Object.entries(value).map(
          ([key, it]) => `${this.label([...path, key])}: ${this.#part([...path, key], it)}`,
        )
      : (value as unknown[]).map((it, row) => this.#part([...path, row], it));
    return parts.join('; ') || '—';
  }

  flaw({ code, message }: Flaw): string {
    if (code !== 'custom') return this.t.flaws[code] ?? message;
    const rule = RULES_IN_PORTUGUESE.find(([pattern]) => pattern.test(message));
    if (this.language === 'en')
      return message.replace('features.randomGoods', `“${this.name('randomGoods')}”`);
    return rule
      ? message.replace(new RegExp(`^.*?${rule[0].source}.*$`), rule[1])
      : this.t.refused(message);
  }

  #part(path: Path, value: unknown): string {
    const text = this.value(path, value);
    return typeof value === 'object' && value !== null ? `(${text})` : text;
  }

  #known(id: string): string | undefined {
    const { language } = this;
    const items = [goodsNames[language], accountStrings[language].items, cosmeticNames[language]];
    const found = [
      valueAt(LABELS, [id, language === 'en' ? 1 : 0]),
      ...items.map((names) => valueAt(names, [id])),
    ];
    return found.find((it) => typeof it === 'string');
  }
}
