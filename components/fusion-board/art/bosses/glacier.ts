import { oval, star } from '../../../core/art/geometry.ts';
import { flat, line, part } from '../../../core/art/paint.ts';
import { place, type Art, type Placement } from '../drawing.ts';
import { maw } from './face.ts';
import { evenLump, lump, pair, type Complexion, type Monster } from './monster.ts';

const FUR = '#eef6ff';
const HIDE = '#4f86e0';
const ICE = '#6fe6ff';
const HORN = '#8f7fe0';
const EDGE = '#1a2f75';

const complexion: Complexion = { skin: HIDE, brow: '#ffffff', power: '#b0fff5' };

const shard: Art = [
  part('M-6 0L-9-28 0-42 9-28 6 0Z', ICE, EDGE),
  flat('M0-40L8-28 5-1H1L2-27Z', '#1f8fe6', 0.5),
  line('M-5-26L-1-33', '#fff', 1.8),
];

const shards = (...placements: Placement[]): Art => placements.map((at) => place(at, shard, 2.4));

const tufts = (path: string): Art => line(path, '#9fbdf0', 2);

const arm = (great: boolean): Art => [
  great ? shards([76, 48, 0.62, 58], [72, 32, 0.74, 42]) : undefined,
  part(lump('60 60, 88 58, 90 82, 58 84', 0.25), HIDE, EDGE),
  [60, 71, 82].map((x) => part(`M${x - 2} 81q5-5 10 0q-1 9-7 14Z`, ICE, EDGE)),
  part(
    lump('40 -2, 68 0, 84 22, 79 22, 92 46, 87 45, 94 68, 82 63, 75 71, 67 63, 54 69, 52 36', 0.12),
    FUR,
    EDGE,
  ),
  tufts('M62 18q5 4 5 11M72 40q4 4 3 11M62 46q2 3 1 8'),
];

/** A yeti with a ram's horns, and crystals that grow from its back. */
export const glacier: Monster = {
  complexion,
  palette: [FUR, HIDE, ICE, HORN],
  shoulder: [50, 10],
  wing: (great) =>
    great
      ? shards([44, 6, 1.5, 54], [40, 0, 1.95, 33], [32, -10, 1.6, 16])
      : shards([52, 6, 0.8, 46], [46, 2, 1, 26]),
  arm,
  body: () => [
    pair([
      part(lump('12 78, 42 78, 48 95, 8 95', 0.16), HIDE, EDGE),
      line('M22 89v7M34 89v7', EDGE, 2),
    ]),
    part(
      evenLump('0 -24, 46 -8, 60 34, 54 62, 48 84, 38 79, 28 86, 18 79, 10 84, 0 78', 0.12),
      FUR,
      EDGE,
    ),
    flat(evenLump('0 20, 28 26, 33 52, 20 68, 0 73', 0.16), '#bcd8fc'),
    line(`${star(0, 54, 12, 0, 6)}${star(0, 54, 8, 4.5, 6)}`, '#ffffff', 2),
    pair(tufts('M40 58q2 6-1 12')),
  ],
  head: (great, mood) => [
    great ? shards([-15, -22, 0.66, -20], [15, -22, 0.66, 20], [0, -24, 0.88]) : undefined,
    part(
      evenLump(
        `0 -36, 7 -29, 16 -33, 36 -16, 48 8, 42 8, 50 28, 39 27, 38 44, 27 41, 19 55, 11 49, 0 ${great ? 68 : 58}`,
        0.1,
      ),
      FUR,
      EDGE,
    ),
    pair(
      place(
        [30, -16, great ? 1.1 : 0.8],
        [
          part('M-6-6C4-30 38-22 36 4C35 20 18 26 10 14C22 16 26 6 21-1S8-4 4 5Z', HORN, EDGE),
          line('M6-17l4 12M22-17l-4 12M34-4l-10 5M32 14l-9-5', EDGE, 1.4, 0.6),
        ],
        2.4,
      ),
    ),
    part(evenLump('0 -10, 24 -16, 34 4, 29 32, 0 45', 0.18), HIDE, EDGE),
    flat('M-7 9Q0 5 7 9Q4 16 0 16T-7 9Z', EDGE),
    flat(oval(-2, 9.5, 2.4, 1), '#fff', 0.6),
    place([0, 22, 0.88], maw(complexion, mood)),
  ],
};
