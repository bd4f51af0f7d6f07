// The linter loads plain JavaScript.
import { tsImport } from 'tsx/esm/api';

/** @type {unknown} */
const loaded = await tsImport('./plugin.ts', import.meta.url);

export default /** @type {typeof import('./plugin.ts')} */ (loaded).plugin;
