import { readFileSync } from 'node:fs';
import * as analyzer from '@custom-elements-manifest/analyzer';
// @ts-expect-error -- the analyzer ships its Lit plugin without types
import { litPlugin } from '@custom-elements-manifest/analyzer/src/features/framework-plugins/lit/lit.js';
import type {
  CustomElement,
  CustomElementDeclaration,
  Module,
  Package,
} from 'custom-elements-manifest/schema';
import { inProject } from '../paths.ts';
import { TAGS } from './entries.ts';

type Element = CustomElementDeclaration & CustomElement;

// Its types leave out the two things that it exports.
const { create, ts } = analyzer as unknown as {
  create: (options: { modules: unknown[]; plugins: analyzer.Plugin[] }) => Package;
  ts: {
    createSourceFile(name: string, text: string, target: number, setsParents: boolean): unknown;
    ScriptTarget: { Latest: number };
  };
};

const BASES = ['components/core/game-element.ts', 'components/core/themed-element.ts'];

const parse = (file: string): unknown =>
  ts.createSourceFile(file, readFileSync(inProject(file), 'utf8'), ts.ScriptTarget.Latest, true);

/** The Custom Elements Manifest of the three public tags, read from their classes' doc blocks. */
export function manifest(): Package {
  const { schemaVersion, modules } = create({
    modules: [...BASES, ...TAGS.map((tag) => `components/${tag}/${tag}.ts`)].map(parse),
    plugins: (litPlugin as () => analyzer.Plugin[])(),
  });
  const declarations = modules.flatMap((it) => it.declarations ?? []) as Element[];
  return {
    schemaVersion,
    modules: TAGS.map((tag) => {
      const element = declarations.find(({ tagName }) => tagName === tag);
      if (!element) throw new Error(`No class is documented with "@tag ${tag}".`);
      return moduleOf(tag, element);
    }),
  };
}

/** As a partner meets it: at the package's own path, with what can be set and nothing inner. */
function moduleOf(tag: string, element: Element): Module {
  const path = `dist/package/${tag}.js`;
  const declaration = { name: element.name, module: path };
  const members = element.members?.filter(
    (it) =>
      it.kind === 'field' &&
      !it.static &&
      !('readonly' in it) &&
      (it.privacy ?? 'public') === 'public',
  );
  // The analyzer takes the variable in `new CustomEvent(name)` for an event.
  const events = element.events?.filter(({ name }) => name.includes('-'));
  const shown = { ...element, members, events, superclass: { name: 'LitElement', package: 'lit' } };
  return {
    kind: 'javascript-module',
    path,
    declarations: [withoutAncestry(shown)],
    exports: [
      { kind: 'js', name: element.name, declaration },
      { kind: 'custom-element-definition', name: tag, declaration },
    ],
  };
}

/** The base class is not exported, so a reference to it would lead nowhere. */
const withoutAncestry = (element: Element): Element =>
  JSON.parse(
    JSON.stringify(element, (key, value: unknown) => (key === 'inheritedFrom' ? undefined : value)),
  ) as Element;
