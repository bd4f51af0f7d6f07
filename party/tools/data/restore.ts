import {
  chmodSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import path from 'node:path';
import * as tar from 'tar';
import { checksumOf, damaged, MANIFEST, readManifest, type Manifest } from './manifest.ts';
import { assertUnused } from './pause-socket.ts';
import { ROOM_FILE } from './room-files.ts';
import { SECRETS } from './snapshot.ts';
import { inStaging } from './staging.ts';

const isOurs = (name: string): boolean =>
  name === MANIFEST || SECRETS.includes(name) || ROOM_FILE.test(name);

/** Fills an empty data folder from an archive, once all of it has been checked. */
export async function restore(data: string, file: string): Promise<Manifest> {
  if (!existsSync(file)) throw new Error(`There is no file ${file}.`);
  await assertVacant(data);
  const made = mkdirSync(data, { recursive: true, mode: 0o700 });
  try {
    // Inside it, since the folder may be a mounted volume, or in one that its owner cannot write to.
    return await inStaging(path.join(data, 'restoring-'), async (folder) => {
      const manifest = await check(folder, unpack(file, folder));
      chmodSync(data, 0o700);
      // The rooms go first: it is the one step that fails, if a server has started there meanwhile.
      for (const name of ['rooms', ...SECRETS].filter((it) => existsSync(path.join(folder, it)))) {
        renameSync(path.join(folder, name), path.join(data, name));
      }
      return manifest;
    });
  } catch (error) {
    if (made && readdirSync(data).length === 0) rmSync(made, { recursive: true });
    throw error;
  }
}

async function assertVacant(data: string): Promise<void> {
  if (!existsSync(data)) return;
  await assertUnused(data);
  if (readdirSync(data).some((name) => name !== 'lost+found')) {
    throw new Error(`${data} is not empty. Move it aside, or set VIRA_DATA to another folder.`);
  }
}

/** Writes only plain files with names of ours, and gives the names of all that it met. */
function unpack(file: string, cwd: string): string[] {
  const names: string[] = [];
  try {
    tar.extract({
      file,
      cwd,
      sync: true,
      strict: true,
      preserveOwner: false,
      filter(name, entry) {
        const { type } = entry as tar.ReadEntry;
        if (type !== 'Directory') names.push(name);
        entry.mode = 0o600;
        return type === 'File' && isOurs(name);
      },
    });
  } catch (error) {
    // A full disk is not the archive's fault.
    throw (error as NodeJS.ErrnoException).syscall ? error : damaged((error as Error).message);
  }
  return names;
}

async function check(folder: string, names: string[]): Promise<Manifest> {
  const manifest = readManifest(jsonIn(path.join(folder, MANIFEST)));
  const stray = names.find((name) => name !== MANIFEST && !Object.hasOwn(manifest.files, name));
  if (stray) throw damaged(`${JSON.stringify(stray)} is not in its manifest.`);
  for (const [name, checksum] of Object.entries(manifest.files)) {
    const file = path.join(folder, name);
    if (!isOurs(name) || !existsSync(file)) throw damaged(`${JSON.stringify(name)} is missing.`);
    if ((await checksumOf(file)) !== checksum) throw damaged(`${name} fails its checksum.`);
  }
  return manifest;
}

function jsonIn(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch {
    return undefined;
  }
}
