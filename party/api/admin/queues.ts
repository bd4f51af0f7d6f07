import type { Endpoint } from '../endpoint.ts';

export const queuesEndpoints: Endpoint[] = [];
