import { readdir, readFile, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';

/** What players fetch. Source maps are many times as large, and only developers ask for them. */
const IS_WORTH_IT = /\.(js|css|html|svg|json)$/;

const PACKERS = { br: promisify(brotliCompress), gzip: promisify(gzip) };

/**
 * Puts `FILE.br` and `FILE.gzip` beside each file of the site, which spares the thread that runs
 * the games from compressing every download. It works one file at a time, while the site is served.
 */
export async function precompress(folder: string, signal?: AbortSignal): Promise<void> {
  // A link, such as Storybook's, is neither file nor folder here: it leads out of our own build.
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (signal?.aborted) return;
    const file = path.join(folder, entry.name);
    if (entry.isDirectory()) await precompress(file, signal);
    if (!entry.isFile() || !IS_WORTH_IT.test(file)) continue;
    const plain = await readFile(file);
    for (const [coding, pack] of Object.entries(PACKERS)) {
      await writeFile(`${file}.part`, await pack(plain));
      await rename(`${file}.part`, `${file}.${coding}`);
    }
  }
}
