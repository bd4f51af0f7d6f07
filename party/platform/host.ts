/**
 * The seam between rooms and whatever runs them: the part of PartyKit's `Party.Room` that the
 * room base uses, which the other hosts provide too.
 */
export interface Host {
  env: Env;
  storage: Storage;
  context: { parties: Parties };
}

export type Env = Record<string, unknown>;

export interface ListOptions {
  prefix: string;
  limit: number;
  reverse?: boolean;
  startAfter?: string;
  end?: string;
}

/** Writes made with no `await` between them are one atomic write, on every host. */
export interface Storage {
  get(key: string): Promise<string | undefined>;
  list(options: ListOptions): Promise<Map<string, string>>;
  put(entries: Record<string, string>): Promise<void>;
  delete(keys: string[]): Promise<unknown>;
  deleteAll(): Promise<void>;
  setAlarm(at: number): Promise<void>;
  deleteAlarm(): Promise<void>;
}

export interface Connection {
  send(text: string): void;
  close(code?: number, reason?: string): void;
}

export interface Stub {
  fetch(path: string, init: RequestInit): Promise<Response>;
}

export type Parties = Record<string, { get(room: string): Stub }>;

/** What code outside a room is given: PartyKit's `Party.FetchLobby`. */
export interface Lobby {
  env: Env;
  parties: Parties;
}
