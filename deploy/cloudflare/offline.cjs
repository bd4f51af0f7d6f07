// Preloaded into Wrangler's dry run, which must contact nothing: any connection ends the process.
const { Socket } = require('node:net');

const connect = Socket.prototype.connect;

Socket.prototype.connect = function (...args) {
  const [{ path, host }] = args.flat();
  // A path is a pipe on this machine.
  if (path) return connect.apply(this, args);
  console.error(`The dry run tried to connect to ${host}.`);
  process.exit(1);
};
