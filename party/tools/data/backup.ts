import { createWriteStream, existsSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import * as tar from 'tar';
import { checksumOf, MANIFEST, manifestOf, type Manifest } from './manifest.ts';
import { snapshot } from './snapshot.ts';
import { inStaging } from './staging.ts';

/** Writes a data folder to one new archive, which appears only once it is whole and on disk. */
export async function backup(
  data: string,
  file: string,
): Promise<{ manifest: Manifest; pausedMs?: number }> {
  if (!existsSync(path.join(data, 'rooms'))) {
    throw new Error(`${data} is not a data folder. Set VIRA_DATA to the server's.`);
  }
  if (existsSync(file)) throw new Error(`${file} exists, and a backup never replaces a file.`);
  if (!existsSync(path.dirname(file))) throw new Error(`There is no folder ${path.dirname(file)}.`);

  // Beside the archive, since /tmp is often small, or in memory.
  return inStaging(`${file}.partial-`, async (folder) => {
    const { names, pausedMs } = await snapshot(data, folder);
    const manifest = manifestOf({});
    for (const name of names) manifest.files[name] = await checksumOf(path.join(folder, name));
    await writeFile(path.join(folder, MANIFEST), JSON.stringify(manifest, null, 1));

    const archive = path.join(folder, 'archive');
    const tops = new Set(names.map((name) => name.replace(/\/.*/, '')));
    await pipeline(
      tar.create({ cwd: folder, gzip: true, portable: true, strict: true }, [MANIFEST, ...tops]),
      createWriteStream(archive, { mode: 0o600, flush: true }),
    );
    await rename(archive, file);
    return { manifest, pausedMs };
  });
}
