import { parseArgs, type ParseArgsConfig } from 'node:util';

/** Exit code 1 is kept for a failed check. */
export function refuseUsage(reason: string): never {
  console.error(`${reason}\nThe options are in docs/calibration.md.`);
  process.exit(2);
}

export function readArguments<const Config extends ParseArgsConfig>(
  config: Config,
): ReturnType<typeof parseArgs<Config>> {
  try {
    return parseArgs(config);
  } catch (error) {
    return refuseUsage(error instanceof Error ? error.message : String(error));
  }
}

export function countOf(name: string, text: string, most: number): number {
  const count = Number(text);
  if (Number.isInteger(count) && count >= 1 && count <= most) return count;
  return refuseUsage(`${name} is a whole number from 1 to ${most}, not "${text}".`);
}

export const threadsOf = (text?: string): number | undefined =>
  text === undefined ? undefined : countOf('--threads', text, 64);
