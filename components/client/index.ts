export { ArcadeClient, type ClientOptions } from './arcade-client.ts';
export type { RoomListener, RoomSocket, Status } from './room-socket.ts';
export { networkTransport, type Clock, type KeyValue, type Transport } from './transport.ts';
