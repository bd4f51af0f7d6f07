import type { KeyValue } from '../client/transport.ts';

const PREFIX = 'vira-arcade:';

/**
 * `localStorage` or `sessionStorage`, under our prefix. Merely naming either throws in a sandboxed
 * frame, and writing throws when it is full; values then last as long as the page.
 */
export function browserStore(area: 'localStorage' | 'sessionStorage'): KeyValue {
  const unsaved = new Map<string, string>();
  const attempt = <Value>(use: (storage: Storage) => Value): Value | undefined => {
    try {
      return use(window[area]);
    } catch {
      return undefined;
    }
  };
  return {
    get: (key) => unsaved.get(key) ?? attempt((it) => it.getItem(PREFIX + key)) ?? undefined,
    set(key, value) {
      unsaved.set(key, value);
      attempt((it) => {
        it.setItem(PREFIX + key, value);
        unsaved.delete(key);
      });
    },
    delete(key) {
      unsaved.delete(key);
      attempt((it) => it.removeItem(PREFIX + key));
    },
  };
}

export const deviceStore: KeyValue = browserStore('localStorage');
