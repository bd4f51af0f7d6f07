import { onTestFinished } from 'vitest';
import { servePage } from '../../party/tools/page-server.ts';

/** Serves one page from an origin of its own until the test ends, and gives its address. */
export async function partnerSite(
  body: string,
  headers: Record<string, string> = {},
): Promise<string> {
  const { address, close } = await servePage(body, headers);
  onTestFinished(close);
  return address;
}
