import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { inProject } from './paths.ts';

const docs = readdirSync(inProject('docs'))
  .filter((name) => name.endsWith('.md'))
  .map((name) => inProject('docs', name));

const proseOf = (file) => readFileSync(file, 'utf8').replace(/^ *```[^]*?^ *```$/gm, '');

/** As GitHub makes them. */
const anchorsOf = (file) =>
  [...proseOf(file).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]*))?\)/g)].map(([text, to, anchor]) => ({
    text: `${path.relative(inProject(), page)}: ${text}`,
    file: to ? path.resolve(page, '..', to) : page,
    anchor,
  }));

test('every relative link in the docs leads to a file, and every anchor to a heading', () => {
  const links = [inProject('README.md'), ...docs].flatMap(linksOf);
  const broken = links.filter(
    ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(links.length).toBeGreaterThan(docs.length);
  expect(broken.map(({ text }) => text)).toEqual([]);
});

test('the index lists every page', () => {
  const index = inProject('docs/README.md');
  const listed = [index, ...linksOf(index).map(({ file }) => file)];
  expect(docs.filter((page) => !listed.includes(page))).toEqual([]);
});
