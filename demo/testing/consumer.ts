import { execFile } from 'node:child_process';
import { cp, mkdir, mkdtemp, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import project from '../../package.json' with { type: 'json' };
import { inProject } from '../../party/tools/paths.ts';

/** What the examples ask for themselves. */
const THEIR_OWN = [
  'react',
  'react-dom',
  '@types/react',
  '@types/react-dom',
  'vue',
  'vite',
  '@vitejs/plugin-vue',
];

export interface Consumer {
  folder: string;
  installed: string;
  tarball: string;
  /** All that the tarball holds. */
  files: string[];
}

/** Gives what the program printed, and fails with it. */
export async function run(
  cwd: string,
  [program = '', ...args]: string[],
  env = {},
): Promise<string> {
  try {
    return (await promisify(execFile)(program, args, { cwd, env: { ...process.env, ...env } }))
      .stdout;
  } catch (cause) {
    const { message, stdout } = cause as Error & { stdout: string };
    throw new Error(message + stdout, { cause });
  }
}

/**
 * A project that has installed the package, by the steps that npm takes for a git URL: `prepare`,
 * pack, unpack. In place of a download, each declared dependency is a link, and no other is there.
 */
export async function consumer(): Promise<Consumer> {
  const folder = await mkdtemp(path.join(tmpdir(), 'vira-consumer-'));
  // Storybook is built once, by its own test.
  const env = { npm_config_local_prefix: folder, VIRA_STORYBOOK: 'off' };
  await run(inProject(), project.scripts.prepare.split(' '), env);

  // From a copy, since a Storybook may be half built in the project right now.
  const stage = path.join(folder, 'stage');
  const shipped = [project.bin['vira-arcade'], ...project.files];
  for (const file of shipped.filter((it) => it !== 'dist/storybook')) {
    await cp(inProject(file), path.join(stage, file), { recursive: true });
  }
  await writeFile(path.join(stage, 'package.json'), JSON.stringify({ ...project, scripts: {} }));
  const report = await run(stage, ['npm', 'pack', '--json']);
  const [{ filename, files }] = JSON.parse(report) as [
    { filename: string; files: { path: string }[] },
  ];

  const tarball = path.join(stage, filename);
  const installed = path.join(folder, 'node_modules', project.name);
  await mkdir(installed, { recursive: true });
  await run(installed, ['tar', '-xzf', tarball, '--strip-components=1']);
  for (const name of [...Object.keys(project.dependencies), ...THEIR_OWN]) {
    const link = path.join(folder, 'node_modules', name);
    await mkdir(path.dirname(link), { recursive: true });
    await symlink(inProject('node_modules', name), link, 'junction');
  }
  for (const example of ['react', 'vue']) {
    const filter = (file: string): boolean => path.basename(file) !== 'node_modules';
    await cp(inProject('demo', example), path.join(folder, example), { recursive: true, filter });
  }
  return { folder, installed, tarball, files: files.map((it) => it.path) };
}
