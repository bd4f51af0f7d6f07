import { networkTransport, type KeyValue } from '../../../components/client/index.ts';

/**
 * The games of one browser share a guest, who cannot play against themselves. So each seat keeps
 * its own, for the life of the tab: a reload goes back to the same match.
 */
function storeOf(seat: string): KeyValue {
  const keyOf = (key: string): string => `seat-${seat}:${key}`;
  try {
    const storage = sessionStorage;
    return {
      get: (key) => storage.getItem(keyOf(key)) ?? undefined,
      set: (key, value) => storage.setItem(keyOf(key), value),
      delete: (key) => storage.removeItem(keyOf(key)),
    };
  } catch {
    return new Map();
  }
}

for (const game of document.querySelectorAll('penalty-arena')) {
  game.transport = networkTransport(storeOf(game.dataset.seat ?? ''));
}
