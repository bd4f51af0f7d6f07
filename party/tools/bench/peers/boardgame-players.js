import boardgame from 'boardgame.io/dist/cjs/client.js';
import multiplayer from 'boardgame.io/dist/cjs/multiplayer.js';
import { game } from './boardgame-game.js';

const PATIENCE_MS = 30_000;

export function connect(server) {
  const lobby = new boardgame.LobbyClient({ server });
  // A socket for each player, with no long polling first.
  const socketOpts = { transports: ['websocket'], forceNew: true };

  async function sit(matchID, side, listener) {
    const playerID = String(side);
    const seat = await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID });
    const credentials = seat.playerCredentials;
    const client = boardgame.Client({
      game,
      matchID,
      playerID,
      credentials,
      debug: false,
      multiplayer: multiplayer.SocketIO({ server, socketOpts }),
    });
    await new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        client.stop();
        reject(new Error('boardgame.io sent no state.'));
      }, PATIENCE_MS);
      client.subscribe((state) => {
        if (!state) return;
        clearTimeout(timer);
        resolve();
        listener.saw(side, state.G.decisions);
      });
      client.start();
    });
    // It keeps a match in memory until both have left it in the lobby.
    return { client, quit: () => lobby.leaveMatch(game.name, matchID, { playerID, credentials }) };
  }

  return {
    async open(listener) {
      const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2 });
      const seats = [await sit(matchID, 0, listener), await sit(matchID, 1, listener)];
      // A client that is stopped twice throws.
      const connected = [...seats];
      const leave = () => connected.splice(0).forEach(({ client }) => client.stop());
      return {
        play: (side, turn, card) => seats[side].client.moves.play(card),
        async result() {
          const told = seats.map(({ client }) => client.getState().G.goals);
          leave();
          for (const seat of seats) await seat.quit();
          return told;
        },
        leave,
      };
    },
  };
}
