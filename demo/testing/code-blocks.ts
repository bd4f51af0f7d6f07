import { readFile } from 'node:fs/promises';
import { inProject } from '../../party/tools/paths.ts';

/** A page's fenced blocks, by the file name after their language. One with no name is under ''. */
export async function codeBlocks(page: string): Promise<Record<string, string>> {
  const text = await readFile(inProject('docs', page), 'utf8');
  const blocks = [...text.matchAll(/^```\w* ?(.*)\n([^]*?)^```$/gm)];
  return Object.fromEntries(blocks.map(([, name = '', code = '']) => [name, code]));
}
