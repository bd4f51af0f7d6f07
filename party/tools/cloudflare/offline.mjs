// Preloaded into Wrangler's dry run, which must contact nothing: any connection ends the process.
import { Socket } from 'node:net';

Socket.prototype.connect = () => {
  console.error('The dry run tried to open a connection.');
  process.exit(1);
};
