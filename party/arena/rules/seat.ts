export const SEATS = [0, 1] as const;
export type Seat = (typeof SEATS)[number];

export type Viewer = Seat | 'spectator';

/** One value for each seat. */
export type Both<Value> = readonly [Value, Value];

export const other = (seat: Seat): Seat => (seat === 0 ? 1 : 0);

export const both = <Value>(of: (seat: Seat) => Value): Both<Value> => [of(0), of(1)];
