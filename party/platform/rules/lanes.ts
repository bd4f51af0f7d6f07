// A room that would be too busy, or too large, is split into lanes. Lane 0 keeps the room's name.

export const roomOfLane = (room: string, lane: number): string =>
  lane === 0 ? room : `${room}-${lane}`;

export const laneOfRoom = (room: string): number => Number(/-(\d+)$/.exec(room)?.[1] ?? 0);

/** Our ids end in random hexadecimal digits. Any other text is in lane 0. */
export const laneOf = (id: string, lanes: number): number =>
  parseInt(/[0-9a-f]{4}$/.exec(id)?.[0] ?? '0', 16) % lanes;
