import { Room } from '../platform/room.ts';

/** Unused: the directory finds a notice's order. */
export default class ChargeRoom extends Room {
  static override readonly party = { name: 'charge' };
}
