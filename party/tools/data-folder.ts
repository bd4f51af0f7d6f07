import { randomBytes } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { inProject } from './paths.ts';

export const dataFolder = (): string =>
  process.env.VIRA_DATA ? path.resolve(process.env.VIRA_DATA) : inProject('.data');

/** `VIRA_SECRET`, or else one that is made on the first start and kept with the data it signs for. */
export async function signingSecret(data: string): Promise<string> {
  if (process.env.VIRA_SECRET) return process.env.VIRA_SECRET;
  const file = path.join(data, 'secret');
  await mkdir(data, { recursive: true, mode: 0o700 });
  try {
    await writeFile(file, randomBytes(32).toString('hex'), { flag: 'wx', mode: 0o600 });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  return (await readFile(file, 'utf8')).trim();
}
