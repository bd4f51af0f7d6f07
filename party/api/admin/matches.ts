import type { Endpoint } from '../endpoint.ts';

export const matchesEndpoints: Endpoint[] = [];
