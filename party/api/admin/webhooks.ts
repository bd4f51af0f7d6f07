import type { Endpoint } from '../endpoint.ts';

export const webhooksEndpoints: Endpoint[] = [];
