import { expect, test } from 'vitest';
import { firstWave } from './testing/fixtures.ts';
import { board, picture } from './testing/picture.ts';

const effects = (wave) => wave.blasts.map(({ effect, depth }) => `${effect} ${depth}`);

test('a matched hatchling clears its line, past holes and eggs', () => {
  const before = board`
    E A L S E A
    W f A # O L
    F L F E A S
    A F E L S E`;
  expect(picture(firstWave(before, [2, 0], [2, 1]).board)).toBe(`
    E A L S E A
    . . . # O .
    L . F E A S
    A . E L S E`);
});

test('a matched drake clears the cells around it', () => {
  const before = board`
    E A L S E
    F W f* F L
    A F E L S
    L E A S E`;
  expect(picture(firstWave(before, [1, 0], [1, 1]).board)).toBe(`
    E . . . E
    W . . . L
    A . . . S
    L E A S E`);
});

test('an elder swapped with a gem clears every piece of that element', () => {
  const before = board`
    f@ W F W
    E A W F`;
  expect(picture(firstWave(before, [0, 1], [0, 0]).board)).toBe(`
    . . F .
    E A . F`);
});

test('a dragon that is hit fires in turn, and an elder then clears its own element', () => {
  const before = board`
    F W f F w|
    L A E S A
    A L S E l@`;
  const wave = firstWave(before, [0, 0], [0, 1]);
  expect(effects(wave)).toEqual(['row 0', 'column 1', 'element 2']);
  expect(picture(wave.board)).toBe(`
    . . . . .
    . A E S .
    A . S E .`);
});

test('a new dragon survives the wave that fused it', () => {
  const before = board`
    f W F F L
    E F A L A`;
  expect(picture(firstWave(before, [1, 1], [0, 1]).board)).toBe(`
    . f . . .
    E W A L A`);
});

test('a cell that two blasts sweep is cleared, scored and cracked once', () => {
  const before = board`
    f f W L~~
    E A F A`;
  const wave = firstWave(before, [1, 2], [0, 2]);
  expect(effects(wave)).toEqual(['row 0', 'row 0']);
  expect(wave.points).toBe(4 * 20 + 50);
  expect(wave.board.ice[3]).toBe(1);
});

test('two hatchlings clear a row and a column', () => {
  const before = board`
    E A L S
    A f w E
    L S E A`;
  expect(picture(firstWave(before, [1, 1], [1, 2]).board)).toBe(`
    E A . S
    . . . .
    L S . A`);
});

test('a hatchling and a drake clear three rows and three columns', () => {
  const before = board`
    E A L S E
    A L S E A
    L f w* A L
    S E A L S
    E A L S E`;
  expect(picture(firstWave(before, [2, 1], [2, 2]).board)).toBe(`
    E . . . E
    . . . . .
    . . . . .
    . . . . .
    E . . . E`);
});

test('two drakes clear five by five', () => {
  const before = board`
    E A f* w* E A L
    A L S E A L S
    L S E A L S E
    S E A L S E A`;
  expect(picture(firstWave(before, [0, 2], [0, 3]).board)).toBe(`
    E . . . . . L
    A . . . . . S
    L . . . . . E
    S E A L S E A`);
});

test('an elder and a hatchling fire every gem of its element as a hatchling', () => {
  const before = board`
    f@ w L S E
    A L S W A
    L S E A L
    S E W L S`;
  const wave = firstWave(before, [0, 0], [0, 1]);
  expect(effects(wave)).toEqual(['hatchling-storm 0', 'row 1', 'row 1', 'column 1']);
  expect(picture(wave.board)).toBe(`
    . . . . .
    . . . . .
    L S . A L
    S E . L S`);
});

test('an elder and a drake fire every gem of its element as a drake', () => {
  const before = board`
    w* f@ L S E
    A L S E A
    L S E A L
    S E A L W`;
  expect(picture(firstWave(before, [0, 0], [0, 1]).board)).toBe(`
    . . . S E
    . . . E A
    L S E . .
    S E A . .`);
});

test('two elders clear the board but for its eggs', () => {
  const before = board`
    f@ w@ O S
    A # s E~~`;
  expect(picture(firstWave(before, [0, 0], [0, 1]).board)).toBe(`
    . . O .
    . # . .~`);
});
