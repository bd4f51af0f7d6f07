import { once } from 'node:events';
import { realpath, rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { digest } from '../platform/rules/digest.ts';

/**
 * Two servers on one data folder would write over each other's rooms. The lock is a Unix socket
 * that workerd listens on, so it is held for exactly as long as workerd lives, however it dies.
 * This gives the socket's path, or refuses if something answers there.
 */
export async function freeLockFor(data: string): Promise<string | undefined> {
  if (process.platform === 'win32') return undefined;
  // Not in the folder itself, since the path of a socket is limited to about 100 bytes.
  const lock = path.join(tmpdir(), `vira-${digest(await realpath(data)).slice(0, 16)}.sock`);
  const probe = connect(lock);
  const isHeld = await once(probe, 'connect').then(
    () => true,
    () => false,
  );
  probe.destroy();
  if (isHeld)
    throw new Error(
      `Another server is using ${data}. Stop it, or set VIRA_DATA to another folder.`,
    );
  await rm(lock, { force: true });
  return lock;
}
