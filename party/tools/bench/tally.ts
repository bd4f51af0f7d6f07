import type { Host, Storage } from '../../platform/host.ts';
import type { Room, RoomClass } from '../../platform/room.ts';

/** What a cloud would bill, by party. Each key put or deleted is a row, and so is each alarm set. */
export type Tally = Record<'requests' | 'alarms' | 'messages' | 'rows', Record<string, number>>;

const EVENTS = {
  onRequest: 'requests',
  onConnect: 'requests',
  onAlarm: 'alarms',
  onMessage: 'messages',
} as const;

/** The same kind of room, with all that reaches it and all that it writes added to a tally. */
export function tallied(Kind: RoomClass, tally: Tally): RoomClass {
  const { name } = Kind.party;
  const add = (what: keyof Tally, count = 1): void =>
    void (tally[what][name] = (tally[what][name] ?? 0) + count);
  const watched = (storage: Storage): Storage => ({
    ...storage,
    put: (entries) => (add('rows', Object.keys(entries).length), storage.put(entries)),
    delete: (keys) => (add('rows', keys.length), storage.delete(keys)),
    setAlarm: (at) => (add('rows'), storage.setAlarm(at)),
    deleteAlarm: () => (add('rows'), storage.deleteAlarm()),
  });
  return new Proxy(Kind, {
    construct(_, [host]: [Host]): Room {
      const room = new Kind({ ...host, storage: watched(host.storage) });
      for (const [event, what] of Object.entries(EVENTS)) {
        const real = (Reflect.get(room, event) as (...args: unknown[]) => unknown).bind(room);
        Reflect.set(room, event, (...args: unknown[]) => (add(what), real(...args)));
      }
      return room;
    },
  });
}
