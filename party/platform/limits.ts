/** Every limit of size, rate and time that the platform enforces. */
export const LIMITS = {
  /** Characters in one socket message. The largest real intent is under 200. */
  messageLength: 4096,
  /** Messages that one socket may send at once, and how many it regains each second. */
  messageBurst: 120,
  messagesPerSecond: 30,
  /** Messages refused for their rate, in a row, before the socket is closed. */
  floodMessages: 200,
  /** A socket that has ever pinged is probed after this much silence, and closed after that much. */
  quietAfterMs: 20_000,
  deadAfterMs: 30_000,
  /** Sockets in one room, unless its party says otherwise. */
  socketsPerRoom: 16,
  /** Bytes in the body of a public HTTP request. */
  bodyBytes: 16 * 1024,

  sessionSeconds: 400 * 24 * 60 * 60,
  ticketSeconds: 5 * 60,
  callTimeoutMs: 5000,

  // The smallest limits of any host's storage. Local runtimes do not enforce them, so we do.
  keyBytes: 2048,
  valueBytes: 128 * 1024,
  keysPerWrite: 128,
} as const;
