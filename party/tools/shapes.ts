import { generateSchema, programFromConfig } from 'typescript-json-schema';
import { inProject } from './paths.ts';

export const SHAPES_FILE = inProject('party/api/reference/shapes.generated.json');

const SOURCE = inProject('party/api/reference/shapes.ts');
const LOCAL = '#/definitions/';
/** Types such as `Record<string, number>` have no name that OpenAPI allows, and are written out. */
const isNamed = (name: string): boolean => /^[A-Z]\w*$/.test(name);

/** The JSON Schemas of the types in `Shapes`, as OpenAPI components. */
export function deriveShapes(): Record<string, unknown> {
  const program = programFromConfig(inProject('tsconfig.json'), [SOURCE]);
  const root = generateSchema(program, 'Shapes', { required: true, ignoreErrors: true }, [SOURCE]);
  const { properties, definitions = {} } = root ?? {};

  const relink = (_: string, value: { $ref?: string } | null): unknown => {
    if (!value?.$ref?.startsWith(LOCAL)) return value;
    const { $ref, ...rest } = value;
    const name = decodeURIComponent($ref.slice(LOCAL.length));
    if (isNamed(name)) return { $ref: `#/components/schemas/${name}`, ...rest };
    return { ...(definitions[name] as object), ...rest };
  };
  const named = Object.entries(definitions).filter(([name]) => isNamed(name));
  const own = Object.entries(properties ?? {}).filter(
    ([name, schema]) => JSON.stringify(schema) !== JSON.stringify({ $ref: LOCAL + name }),
  );
  const taken = own.find(([name]) => name in definitions);
  if (taken) throw new Error(`Another type is named ${taken[0]}. Rename it in Shapes.`);
  const text = JSON.stringify(Object.fromEntries([...named, ...own]), relink);
  return JSON.parse(text) as Record<string, unknown>;
}
