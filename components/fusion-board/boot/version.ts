/**
 * Which build a player runs. The built script's name is a hash of its contents, so nobody has to
 * remember to raise this.
 */
export const BOOT_VERSION: string =
  /([\w-]{1,40})\.\w+(?:\?.*)?$/.exec(import.meta.url)?.[1] ?? 'unknown';
