import { MINUTE_MS } from '../../../party/platform/rules/time.ts';

/** The two largest units of a wait. It rounds up, so that it never reads zero before the end. */
export function countdown(ms: number): string {
  const minutes = Math.ceil(ms / MINUTE_MS);
  const hours = Math.floor(minutes / 60);
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return hours > 0 ? `${hours} h ${minutes % 60} min` : `${minutes} min`;
}
