import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { TestProject } from 'vitest/node';
import { buildArcade } from '../../party/tools/build.ts';

declare module 'vitest' {
  interface ProvidedContext {
    built: string;
  }
}

/** Builds once for all the servers that the end-to-end tests start. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const built = await mkdtemp(path.join(tmpdir(), 'vira-built-'));
  await buildArcade(built);
  project.provide('built', built);
  return () => rm(built, { recursive: true });
}
