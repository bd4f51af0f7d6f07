import { ELEMENTS, type Element } from '../../fusion/rules/piece.ts';
import { NICKNAME_LENGTH, readNickname } from '../../identity/rules/nickname.ts';
import { refuse, type Result } from '../../platform/rules/result.ts';

export { ELEMENTS, NICKNAME_LENGTH as NAME_LENGTH };

/** How a clan presents itself. Its emblem is a shield of one of the elements. */
export interface Banner {
  name: string;
  emblem: Element;
}

/** A clan's name follows the rules of a nickname. */
export function readClanName(typed: string): Result<string, 'bad_clan_name'> {
  const name = readNickname(typed);
  if (name.ok) return name;
  return refuse('bad_clan_name', name.error.message.replace('nickname', "clan's name"));
}
