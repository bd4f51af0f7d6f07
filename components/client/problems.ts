import type { Problem } from '../../party/platform/rules/result.ts';

export const OFFLINE: Problem = { code: 'offline', message: 'The server did not answer.' };

export const FULL: Problem = { code: 'server_full', message: 'The server is full.' };

const PASSING = [
  OFFLINE.code,
  FULL.code,
  'unavailable',
  'internal',
  'rate_limited',
  'expired_ticket',
];

/** Whether the same request may well succeed a moment later. */
export const isPassing = ({ code }: Problem): boolean => PASSING.includes(code);

export const isFull = (problem?: Problem): boolean => problem?.code === FULL.code;
