import type { Endpoint } from '../endpoint.ts';

export const playersEndpoints: Endpoint[] = [];
