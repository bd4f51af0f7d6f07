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

export const plugin: ESLint.Plugin = { rules: { imports } };
