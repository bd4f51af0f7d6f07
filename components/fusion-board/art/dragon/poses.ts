import type { Point } from '../../../core/art/geometry.ts';
import type { Placement } from '../drawing.ts';

/** Baby, hatchling, young, adult, elder. */
export type Level = 1 | 2 | 3 | 4 | 5;

/** A dragon faces left with its feet on y = 222. Strings are spines; legs end at the ankle. */
export interface Pose {
  head: Placement;
  body: string;
  tail: string;
  nearWing: Placement;
  farWing: Placement;
  /** Seen from the side, both wings sweep back. Otherwise the far one is mirrored. */
  sideOn?: boolean;
  nearArm?: string;
  farArm?: string;
  nearLegs?: string[];
  farLeg?: string;
  /** The feet of a dragon that sits. */
  soles?: Placement[];
  haunch?: Point;
  inShell?: boolean;
}

export const POSES: Record<Level, Pose> = {
  1: {
    head: [122, 140, 0.92, 7],
    body: '124 165 17, 125 196 23',
    tail: '138 206 10, 164 204 7, 176 188 3',
    nearWing: [144, 184, 0.32, 8],
    farWing: [106, 184, 0.27, -12],
    inShell: true,
  },
  2: {
    head: [116, 114, 0.96, -5],
    body: '120 138 16, 119 166 24, 122 192 28',
    tail: '134 203 15, 166 208 10, 188 196 6, 193 178 3',
    nearWing: [138, 168, 0.52, 8],
    farWing: [102, 168, 0.42, -14],
    nearArm: '136 162 7, 131 175 6.5, 121 180 6',
    farArm: '102 160 6.5, 90 168 6, 82 162 5.5',
    soles: [
      [96, 208, 1, -24],
      [146, 209, 1, 20],
    ],
  },
  3: {
    head: [104, 82, 0.86, 4],
    body: '112 96 14, 112 122 15, 109 150 24, 115 178 28',
    tail: '126 186 19, 160 202 12, 194 196 7, 206 170 3',
    nearWing: [128, 144, 0.76, 8],
    farWing: [98, 142, 0.6, -14],
    nearArm: '125 142 8, 126 160 6.5, 112 165 6',
    farArm: '96 142 6.5, 80 150 6, 70 142 5.5',
    nearLegs: ['132 182 17, 132 200 12, 135 215 8'],
    farLeg: '100 186 14, 96 202 10, 97 214 8',
    haunch: [134, 186],
  },
  4: {
    head: [84, 66, 0.76, 0],
    body: '94 76 13, 100 104 13, 96 132 20, 106 162 27, 132 192 26',
    tail: '140 200 19, 178 209 12, 212 198 8, 222 168 3',
    nearWing: [116, 140, 1, 6],
    farWing: [100, 134, 0.74, -20],
    nearLegs: ['148 186 21, 141 203 16, 146 215 8', '112 158 13, 110 190 9, 107 215 8'],
    farLeg: '88 160 11, 82 190 8, 82 213 7.5',
    haunch: [149, 187],
  },
  5: {
    head: [62, 58, 0.7, 5],
    body: '72 66 14, 85 92 14, 78 122 20, 86 154 28, 122 166 25, 154 168 22',
    tail: '156 168 21, 186 190 15, 216 203 11, 240 192 7, 246 168 3',
    nearWing: [114, 146, 1.28, 6],
    farWing: [108, 140, 1.16, -22],
    sideOn: true,
    farArm: '74 160 12, 52 164 9.5, 42 172 8.5, 44 186 8',
    nearLegs: [
      '162 168 22, 158 190 14, 172 202 9, 170 215 9',
      '98 158 16, 100 190 10.5, 94 215 9.5',
    ],
    farLeg: '140 176 16, 130 196 10, 136 213 8',
    haunch: [162, 169],
  },
};
