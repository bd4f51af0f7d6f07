import { createContext } from '@lit/context';
import type { Language } from '../../core/locale.ts';
import type { AdminApi } from './api.ts';
import type { Route } from './route.ts';

/** Who is signed in. A partner's key has a `partner`; the operator has none. */
export interface Staff {
  actor: string;
  partner?: string;
}

/** All that the frame gives a page. */
export interface Desk {
  api: AdminApi;
  who: Staff;
  language: Language;
  route: Route;
}

export const deskContext = createContext<Desk>('vira-desk');

export interface Toast {
  text: string;
  isBad: boolean;
}

/** What a page tells the frame. */
export interface DeskEvents {
  'desk-navigate': string;
  'desk-toast': Toast;
  /** Something was changed on the server, so whatever is on show may be stale. */
  'desk-changed': undefined;
}
