import { expect, test } from 'vitest';
import { readNickname } from './nickname.ts';

test.each([
  ['  Zé   da\u00a0Bola\n', 'Zé da Bola'],
  ['Jose\u0301', 'José'],
  ['<b>Ana</b>', '<b>Ana</b>'],
  [`A${'🐉'.repeat(19)}`, `A${'🐉'.repeat(19)}`],
])('the nickname %j is kept as %j', (typed, kept) => {
  expect(readNickname(typed)).toEqual({ ok: true, value: kept });
});

test.each([
  ['too short', ' A '],
  ['too long', 'a'.repeat(21)],
  ['only punctuation', '...'],
  ['a line break', 'Ana\nBia'],
  ['a null', 'Ana\0'],
  ['a zero-width space', 'A\u200bna'],
  ['a change of direction', 'Ana\u202e'],
  ['a Hangul filler', '\u3164\u3164'],
  ['a blank Braille cell', 'Ana\u2800'],
  ['half of a surrogate pair', 'Ana\ud83d'],
  ['a pile of accents', 'Anx\u0301\u0302\u0303'],
])('a nickname with a fault is refused: %s', (_, typed) => {
  expect(readNickname(typed).error.code).toBe('bad_nickname');
});
