import { ok, refuse, type Result } from '../../platform/rules/result.ts';

export const NICKNAME_LENGTH = { min: 2, max: 20 };

/** Controls, line breaks, direction marks, fillers and the blank Braille cell. */
const UNSEEN = /[\p{C}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}\u2800]/u;
/** A pile of accents spills over the lines around it. */
const PILED_MARKS = /\p{M}{3}/u;
const READABLE = /[\p{L}\p{N}]/u;

export function readNickname(typed: string): Result<string, 'bad_nickname'> {
  const { min, max } = NICKNAME_LENGTH;
  const nickname = typed
    .normalize()
    .trim()
    .replace(/\p{Zs}+/gu, ' ');
  const { length } = Array.from(nickname);
  if (length < min || length > max) {
    return refuse('bad_nickname', `A nickname has ${min} to ${max} characters.`);
  }
  if (UNSEEN.test(nickname) || PILED_MARKS.test(nickname) || !READABLE.test(nickname)) {
    return refuse('bad_nickname', 'A nickname has a letter or a digit, and nothing invisible.');
  }
  return ok(nickname);
}
