import type { Endpoint } from '../endpoint.ts';

export const partnersEndpoints: Endpoint[] = [];
