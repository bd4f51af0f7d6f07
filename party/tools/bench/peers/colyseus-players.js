import { Client } from '@colyseus/sdk';

export function connect(url) {
  const client = new Client(url);
  return {
    async open(listener) {
      let isWanted = true;
      const follow = (room, side) =>
        new Promise((resolve, reject) => {
          const fail = (code) => {
            const error = new Error(`Colyseus ended a match with ${code}.`);
            reject(error);
            if (isWanted) listener.failed(error);
          };
          room.onError(fail);
          room.onLeave(fail);
          room.onStateChange(({ decisions }) => {
            resolve(room);
            listener.saw(side, decisions);
          });
        });
      const first = await follow(await client.create('shootout'), 0);
      const rooms = [first, await follow(await client.joinById(first.roomId), 1)];
      return {
        play: (side, turn, card) => rooms[side].send('play', card),
        result: () => rooms.map(({ state }) => [...state.goals]),
        leave() {
          isWanted = false;
          for (const room of rooms) void room.leave();
        },
      };
    },
  };
}
