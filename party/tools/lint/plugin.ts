import path from 'node:path';
import type { ESLint, Rule } from 'eslint';
import type { Node } from 'estree';
import { brokenRule } from './import-rules.ts';

type Importing = Node & { source?: Node | null; importKind?: string; exportKind?: string };

const imports: Rule.RuleModule = {
  meta: { type: 'problem', docs: { description: 'Enforces who may import whom.' } },
  create(context) {
    const inRepository = (file: string): string =>
      path.relative(context.cwd, file).replaceAll(path.sep, '/');

    const check = (node: Importing): void => {
      const specifier = node.source?.type === 'Literal' ? node.source.value : undefined;
      if (typeof specifier !== 'string') return;
      const isPackage = !specifier.startsWith('.');
      const message = brokenRule({
        from: inRepository(context.filename),
        to: isPackage ? specifier : inRepository(path.resolve(context.filename, '..', specifier)),
        isPackage,
        typeOnly: (node.importKind ?? node.exportKind) === 'type',
      });
      if (message) context.report({ node, message });
    };

    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};

const IO = 'Rules do no I/O.';
const TIME = 'Time is an argument.';
const CHANCE = 'Chance is an argument.';

const IMPURE = {
  'CallExpression[callee.name=/^(fetch|setTimeout|setInterval)$/]': IO,
  'MemberExpression[object.name=/^(console|process)$/]': IO,
  'MemberExpression[object.name="performance"]': TIME,
  'MemberExpression[object.name="Date"][property.name="now"]': TIME,
  'NewExpression[callee.name="Date"][arguments.length=0]': TIME,
  'MemberExpression[object.name="crypto"]': CHANCE,
  'MemberExpression[object.name="Math"][property.name="random"]': CHANCE,
};

const pure: Rule.RuleModule = {
  meta: { type: 'problem', docs: { description: 'Keeps I/O, time and chance out of the rules.' } },
  create: (context) =>
    Object.fromEntries(
      Object.entries(IMPURE).map(([selector, message]) => [
        selector,
        (node: Node) => context.report({ node, message }),
      ]),
    ),
};

export const plugin: ESLint.Plugin = { meta: { name: 'vira' }, rules: { imports, pure } };
