import { VERSION, warnOfVersion } from '../core/version.ts';

const ROLL_CALL = 'vira-loader';

/** Asks by an event, which needs no global. The first copy stays to answer those that follow. */
export function isFirstCopy(): boolean {
  const call = new CustomEvent(ROLL_CALL, { detail: VERSION, cancelable: true });
  if (!document.dispatchEvent(call)) return false;
  document.addEventListener(ROLL_CALL, (event) => {
    event.preventDefault();
    warnOfVersion(VERSION, (event as CustomEvent<string>).detail);
  });
  return true;
}
