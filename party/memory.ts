import { MemoryHost, type MemoryOptions } from './platform/hosts/memory.ts';
import { server } from './server.ts';

/** The whole server in memory, for tests and stories. Give it to an element as its `transport`. */
export const memoryArcade = (options?: MemoryOptions): MemoryHost =>
  new MemoryHost(server, options);
