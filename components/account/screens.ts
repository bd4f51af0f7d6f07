import type { Me } from '../../party/player/protocol.ts';
import type { ScreenClass } from './screen.ts';

/** Each is fetched when it is first opened, so none of them weighs on a game's first download. */
export const SCREENS = {
  wallet: () => import('./wallet/wallet.ts'),
  statement: () => import('./statement/statement.ts'),
  consent: () => import('./consent/consent.ts'),
  privacy: () => import('./privacy/privacy.ts'),
  catalogue: () => import('./catalogue/catalogue.ts'),
  boxes: () => import('./boxes/boxes.ts'),
  profile: () => import('./profile/profile.ts'),
  recovery: () => import('./recovery/recovery.ts'),
  restore: () => import('./restore/restore.ts'),
  pix: () => import('./pix/pix.ts'),
  shop: () => import('./shop/shop.ts'),
  pass: () => import('./pass/pass.ts'),
  locker: () => import('./locker/locker.ts'),
  inbox: () => import('./inbox/inbox.ts'),
} satisfies Record<string, () => Promise<{ default: ScreenClass }>>;

export type ScreenName = keyof typeof SCREENS;

/** What a player may have to do first, on the screen of the same name. */
export const REQUIREMENTS = {
  consent: ({ standing }: Me): boolean => standing.hasConsent,
  recovery: ({ standing }: Me): boolean => standing.isRecoverable,
};

/** A phone often discards the page while its owner is in the bank's app, so a game reopens on this. */
export const hasPixToShow = ({ pix }: Me): boolean =>
  pix.unseen.length > 0 || pix.order?.status === 'pending' || pix.order?.status === 'creating';

export type Requirement = keyof typeof REQUIREMENTS;
