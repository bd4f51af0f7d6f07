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
  /** Arrays and objects within one another, in a body or a message. */
  nesting: 32,

  /** workerd closes a room's files after 10 idle seconds, and its letters may take 5 more. */
  awakeForMs: 15_000,
  /** How long after their last socket to a match or a run a player may come back to a full server. */
  playingForMs: 2 * 60_000,
  fullRetrySeconds: 4,

  sessionSeconds: 400 * 24 * 60 * 60,
  ticketSeconds: 5 * 60,
  callTimeoutMs: 5000,

  // The smallest limits of any host's storage. Local runtimes do not enforce them, so we do.
  keyBytes: 2048,
  valueBytes: 128 * 1024,
  keysPerWrite: 128,
} as const;

/** What takes file descriptors on workerd, and the shares of its limit at which clients are refused. */
export const DESCRIPTORS = {
  atRest: 150,
  /** An SQLite file, its log and its index. */
  room: 3,
  /** workerd holds each connection twice. */
  socket: 2,
  request: 2,
  fullAt: 0.75,
  crowdedAt: 0.85,
  exhaustedAt: 0.9,
  /** For refused sockets whose peers have yet to close them. */
  partingShare: 0.02,
} as const;

/** An address may be a mobile carrier's, with a thousand phones behind it. A player is one person. */
export const RATES = {
  guests: { burst: 600, perSecond: 5, name: 'new guests from this address' },
  addressRequests: { burst: 6000, perSecond: 300, name: 'requests from this address' },
  playerRequests: { burst: 120, perSecond: 5, name: 'requests from this player' },
  wakes: { burst: 1200, perSecond: 20, name: 'rooms woken from this address' },
  addressSockets: { burst: 2000, perSecond: 50, name: 'new sockets from this address' },
  playerSockets: { burst: 30, perSecond: 1, name: 'new sockets from this player' },
} as const;

/** Sockets open at once: this many to matches and runs, and as many again to other rooms. */
export const OPEN_SOCKETS = { address: 1500, player: 12 } as const;
