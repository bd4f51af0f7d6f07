import type { Endpoint } from '../endpoint.ts';

export const catalogueEndpoints: Endpoint[] = [];
