import boardgame from 'boardgame.io/dist/cjs/server.js';
import { game } from './boardgame-game.js';

const server = boardgame.Server({ games: [game], origins: true });
// It hands `port` to Node's `listen` as it is, and has no other way to name an address.
const { appServer } = await server.run({ port: { port: 0, host: '127.0.0.1' } });
process.on('disconnect', () => process.exit());
process.send(appServer.address().port);
