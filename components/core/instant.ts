import { isUnseen } from './visibility.ts';

/** Whether an element should show results at once, with no animation. */
export const isInstant = (element: Element): boolean =>
  matchMedia('(prefers-reduced-motion: reduce)').matches ||
  isUnseen(element) ||
  !element.isConnected;
