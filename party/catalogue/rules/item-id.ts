import { slugOf } from '../../spreadsheet/rules/words.ts';
import type { Item } from './item.ts';

/** The id of an item that was given only a name. It is empty if the name has no letter or digit. */
export const idFor = (name: string): string => slugOf(name).slice(0, 64);

/** Finds an id by name, for items that were renamed or were given an id of their own. */
export function finderIn(shelf: readonly Item[]): (name: string) => string {
  const ids = new Map(shelf.map(({ id, name }) => [idFor(name['pt-BR']), id]));
  ids.delete('');
  return (name) => ids.get(idFor(name)) ?? idFor(name);
}
