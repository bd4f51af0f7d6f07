import type { AuditEntry } from '../../../party/audit/protocol.ts';
import { valueAt } from '../../../party/partners/rules/difference.ts';
import type { Language } from '../../core/locale.ts';
import { Format } from '../kit/index.ts';
import { Wording } from '../settings/wording.ts';
import { differences } from './diff.ts';
import { strings } from './strings.ts';
import { vocabulary } from './vocabulary.ts';

/** One difference in words. A side on which the thing did not exist is empty. */
export interface Line {
  label: string;
  before: string;
  after: string;
}

/** A change of settings is keyed by dotted paths, and is worded as the settings page words it. */
const isOfSettings = (action: string): boolean => /^(settings|partner)\./.test(action);

const stepOf = (name: string): string | number => (/^\d+$/.test(name) ? Number(name) : name);

export function linesOf({ action, before, after }: AuditEntry, language: Language): Line[] {
  const wording = new Wording(language);
  const { fields } = vocabulary[language];
  // A balance says little without its asset, which is the same on both sides and so no difference.
  const asset = valueAt(before, ['asset']);
  const unit = typeof asset === 'string' ? ` (${wording.name(asset)})` : '';
  return differences(before, after).map((change) => {
    const path = change.path.flatMap((it) =>
      typeof it === 'string' ? it.split('.').map(stepOf) : it,
    );
    const name = String(path.findLast((it) => typeof it === 'string'));
    const side = (value: unknown): string => {
      if (value === null) return '';
      const isSetting = isOfSettings(action) && !isInstant(name);
      return isSetting ? wording.value(path, value) : wordsFor(value, name, wording);
    };
    const label = isOfSettings(action)
      ? wording.trail(path)
      : path
          .map((it) => (typeof it === 'number' ? `#${it + 1}` : (fields.get(it) ?? it)))
          .join(' › ');
    return {
      label: name === 'balance' ? label + unit : label,
      before: side(change.before),
      after: side(change.after),
    };
  });
}

const isInstant = (name: string): boolean => /^(at|until)$|(At|Until)$/.test(name);

function wordsFor(value: unknown, name: string, wording: Wording): string {
  const { language } = wording;
  const [t, format] = [strings[language], new Format(language)];
  if (typeof value === 'boolean') return value ? t.yes : t.no;
  if (Array.isArray(value))
    return value.map((it) => wordsFor(it, name, wording)).join(', ') || t.nothing;
  if (typeof value === 'string') {
    if (name === 'asset') return wording.name(value);
    return vocabulary[language].values.get(value) ?? (value || t.nothing);
  }
  if (typeof value !== 'number') return JSON.stringify(value);
  if (name === 'winner') return t.seats[value] ?? '';
  if (/centavos$|^value$/i.test(name)) return format.reais(value);
  return isInstant(name) ? format.dateTime(value) : format.number(value);
}
