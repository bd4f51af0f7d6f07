import { ink } from '../../../core/art/colour.ts';
import { oval, tube, xy } from '../../../core/art/geometry.ts';
import { flat, line, part } from '../../../core/art/paint.ts';
import { edged, type Art } from '../drawing.ts';
import type { Breed } from './breed.ts';
import type { Level } from './poses.ts';

export type Mood = 'calm' | 'happy' | 'sad';

const PUPIL = '#27143d';

interface Socket {
  x: number;
  y: number;
  across: number;
  down: number;
}

/** From 0 for a baby to 1 for an elder. */
export const ageOf = (level: Level): number => (level - 1) / 4;

/** How far the snout sticks out: it grows with age. */
export const snoutOf = (breed: Breed, level: Level): number =>
  Math.round((19 + (breed.snout ?? 0)) * ageOf(level)) - 5;

function sockets(level: Level): Socket[] {
  const size = 1.08 - 0.2 * ageOf(level);
  return [
    { x: -24, y: -3, across: 7.6 * size, down: 11.5 * size },
    { x: 12, y: -1, across: 12 * size, down: 13.5 * size },
  ];
}

function openEye({ x, y, across, down }: Socket, { coat, eyes }: Breed): Art {
  const gaze = x - across * 0.14;
  const [pupilAcross, pupilDown] = eyes === 'slit' ? [0.3, 0.7] : [0.48, 0.55];
  const lid = `M${xy([x - across, y - 1])}A${xy([across, down])} 0 0 1 ${xy([x + across, y - 1])}`;
  const lashes = eyes === 'lashed' && x > 0 ? 'm-1-4l6-2m-8-2l5-4' : '';
  return [
    edged(oval(x, y, across, down), '#fff', ink(coat.skin), 1.6),
    flat(oval(gaze, y, across * 0.82, down * 0.88), PUPIL),
    flat(oval(gaze, y + down * 0.3, across * 0.66, down * 0.52), coat.iris),
    flat(oval(gaze, y - down * 0.04, across * pupilAcross, down * pupilDown), PUPIL),
    flat(oval(gaze - across * 0.26, y - down * 0.34, across * 0.32), '#fff'),
    flat(oval(gaze + across * 0.34, y + down * 0.36, across * 0.15), '#fff'),
    line(lid + lashes, ink(coat.skin), 2.8),
  ];
}

/** A closed eye is one stroke: it arches up for joy, and sags for a blink. */
const shutEye = ({ x, y, across }: Socket, { coat }: Breed, sag: number): Art =>
  line(
    `M${xy([x - across * 0.85, y + 2])}q${xy([across * 0.85, sag])} ${xy([across * 1.7, 0])}`,
    ink(coat.skin),
    3.4,
  );

/** Covers the open eyes for the instant of a blink. */
export const eyelids = (breed: Breed, level: Level): Art =>
  sockets(level).map((socket) => [
    flat(oval(socket.x, socket.y - 0.5, socket.across + 1.6, socket.down + 2.2), breed.coat.skin),
    shutEye(socket, breed, 9),
  ]);

function brows({ coat }: Breed, level: Level, mood: Mood): Art {
  if (mood === 'sad') return line('M2-22Q14-22 25-13M-18-21Q-26-19-32-12', ink(coat.skin), 3);
  if (level < 4) return undefined;
  return ['3 -16 1.5, 15 -19 3.2, 32 -18 .6', '-18 -16 1.2, -27 -18 2.6, -39 -15 .6'].map((brow) =>
    part(tube(brow), coat.belly, ink(coat.skin)),
  );
}

function mouth(breed: Breed, level: Level, mood: Mood): Art {
  const edge = ink(breed.coat.skin);
  const corner = -31 - snoutOf(breed, level);
  if (mood === 'sad') {
    const tear = edged('M22 11q7 9 0 11q-7-2 0-11Z', '#bff0ff', '#1f6fc4', 1.2);
    return [line(`M${corner} 27Q-16 19-1 28`, edge, 2.6), tear];
  }
  if (mood === 'calm' && level !== 2 && level !== 3) {
    return [
      edged('M-14 26l5 7 3-9Z', '#fff', edge, 1.4),
      line(`M${corner - 9} 22Q-16 32 3 19`, edge, 2.4),
    ];
  }
  return [
    edged(
      `M${corner} 22Q-14 27 1 19Q-3 35-15 34Q${corner + 4} 33 ${corner} 22Z`,
      '#6d1535',
      edge,
      2,
    ),
    flat('M-23 31Q-14 24-5 29Q-13 36-23 31Z', '#ff7f96'),
    flat('M-10 23.5l4 4 2-6Z', '#fff'),
  ];
}

export function face(breed: Breed, level: Level, mood: Mood): Art {
  const snout = snoutOf(breed, level);
  const nostrils = oval(-42 - snout, 11, 1.7, 2.4) + oval(-29 - snout, 13, 2.2, 2.6);
  return [
    flat(oval(23, 17, 8, 5), '#ff6f91', 0.55 - 0.35 * ageOf(level)),
    sockets(level).map((eye) =>
      mood === 'happy' ? shutEye(eye, breed, -15) : openEye(eye, breed),
    ),
    brows(breed, level, mood),
    flat(nostrils, ink(breed.coat.skin)),
    line(`M${-38 - snout} 6q6-2 11 1`, '#fff', 2.4, 0.45),
    mouth(breed, level, mood),
  ];
}
