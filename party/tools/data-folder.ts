import { randomBytes } from 'node:crypto';
import { access, constants, mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { inProject, IS_PACKED } from './paths.ts';

/** A package keeps it where the command is run, since the next install replaces its own folder. */
export const dataFolder = (): string =>
  path.resolve((process.env.VIRA_DATA ?? '') || (IS_PACKED ? '.data' : inProject('.data')));

/** Where rooms are stored. workerd would start on a folder that it cannot write to, and fail later. */
export async function roomsFolder(data: string): Promise<string> {
  const rooms = path.join(data, 'rooms');
  try {
    await mkdir(rooms, { recursive: true, mode: 0o700 });
    const parties = (await readdir(rooms)).map((party) => path.join(rooms, party));
    for (const folder of [data, rooms, ...parties]) await access(folder, constants.W_OK);
    return rooms;
  } catch (cause) {
    const { code, path: where = data } = cause as NodeJS.ErrnoException;
    const fix = 'Let this user write there, or set VIRA_DATA to another folder.';
    throw new Error(`The data folder cannot be written to (${code} at ${where}). ${fix}`, {
      cause,
    });
  }
}

/** Node has raised its own limit as far as it may, and workerd inherits that. */
function descriptorLimit(): string | undefined {
  // A report would otherwise look up the name of every socket's peer.
  Object.assign(process.report, { excludeNetwork: true });
  const report = process.report.getReport() as { userLimits?: { open_files: { soft: unknown } } };
  const limit = report.userLimits?.open_files.soft;
  return typeof limit === 'number' ? String(limit) : undefined;
}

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
  const descriptors = variables.VIRA_DESCRIPTORS ?? descriptorLimit();
  if (descriptors) variables.VIRA_DESCRIPTORS = descriptors;
  variables.VIRA_RESIDENT = 'yes';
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
