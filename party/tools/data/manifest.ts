import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import project from '../../../package.json' with { type: 'json' };

export const MANIFEST = 'manifest.json';

/** Of the archive. Each record in a room has a version of its own. */
const FORMAT = 1;

const originSchema = z.object({ format: z.int().min(1), version: z.string(), workerd: z.string() });

const manifestSchema = originSchema.extend({
  madeAt: z.iso.datetime(),
  /** The SHA-256 of each, by its path. */
  files: z.record(z.string(), z.string()),
});

export type Manifest = z.infer<typeof manifestSchema>;

const OURS = { format: FORMAT, version: project.version, workerd: project.dependencies.workerd };

export const manifestOf = (files: Manifest['files']): Manifest => ({
  ...OURS,
  madeAt: new Date().toISOString(),
  files,
});

export async function checksumOf(file: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(file), hash);
  return hash.digest('hex');
}

export const damaged = (why: string): Error =>
  new Error(`The archive is damaged, or is no backup of Vira Arcade: ${why}`);

const isLater = (theirs: string | number, ours: string | number): boolean =>
  String(theirs).localeCompare(String(ours), 'en', { numeric: true }) > 0;

/** A later format may have another shape, so its age is looked at before the rest. */
export function readManifest(json: unknown): Manifest {
  const { data: origin } = originSchema.safeParse(json);
  for (const part of ['format', 'version', 'workerd'] as const) {
    if (origin && isLater(origin[part], OURS[part])) {
      throw new Error(
        `The archive is from a newer Vira Arcade: its ${part} is ${origin[part]}, and this one's ${OURS[part]}.`,
      );
    }
  }
  const { data: manifest } = manifestSchema.safeParse(json);
  if (!manifest) throw damaged('its manifest cannot be read.');
  return manifest;
}
