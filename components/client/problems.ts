import type { Problem } from '../../party/platform/rules/result.ts';

export const OFFLINE: Problem = { code: 'offline', message: 'The server did not answer.' };

const PASSING = [OFFLINE.code, 'unavailable', 'internal', 'rate_limited', 'expired_ticket'];

/** Whether the same request may well succeed a moment later. */
export const isPassing = ({ code }: Problem): boolean => PASSING.includes(code);
