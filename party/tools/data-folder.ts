import { randomBytes } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { inProject, IS_PACKED } from './paths.ts';

/** A package keeps it where the command is run, since the next install replaces its own folder. */
export const dataFolder = (): string =>
  path.resolve((process.env.VIRA_DATA ?? '') || (IS_PACKED ? '.data' : inProject('.data')));

/** The variables that rooms can read. A secret that is not set is made once, and kept with the data. */
export async function serverVariables(
  data: string,
  env = process.env,
): Promise<Record<string, string>> {
  const given = Object.entries(env).filter(
    (pair): pair is [string, string] =>
      /^(VIRA|MERCADO_PAGO)_\w+$/.test(pair[0]) && Boolean(pair[1]),
  );
  const variables: Partial<Record<string, string>> = Object.fromEntries(given);
  variables.VIRA_SECRET ??= await keptSecret(path.join(data, 'secret'));
  variables.VIRA_ADMIN_TOKEN ??= await keptSecret(path.join(data, 'admin-token'), (token, file) =>
    console.error(
      `The operator's token is ${token}\nIt is shown only this once, and kept in ${file}`,
    ),
  );
  return variables as Record<string, string>;
}

async function keptSecret(
  file: string,
  made?: (secret: string, file: string) => void,
): Promise<string> {
  const secret = randomBytes(32).toString('hex');
  await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
  try {
    await writeFile(file, secret, { flag: 'wx', mode: 0o600 });
    made?.(secret, file);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
  }
  return (await readFile(file, 'utf8')).trim();
}
