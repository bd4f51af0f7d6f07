import js from '@eslint/js';
import { configs as lit } from 'eslint-plugin-lit';
import { configs as wc } from 'eslint-plugin-wc';
import { defineConfig, globalIgnores } from 'eslint/config';
import { tsImport } from 'tsx/esm/api';
import ts from 'typescript-eslint';

const { plugin } = await tsImport('./party/tools/lint/plugin.ts', import.meta.url);

const forbid = (message, ...names) => names.map((name) => ({ name, message }));

export default defineConfig(
  globalIgnores(['dist', '.data', '.partykit', '**/*.generated.ts']),
  js.configs.recommended,
  ts.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    plugins: { vira: plugin },
    rules: {
      'vira/imports': 'error',
      'no-undef': 'off',
      eqeqeq: 'error',
      '@typescript-eslint/explicit-module-boundary-types': 'error',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-confusing-void-expression': 'off',
      // There are no enums, and this rule alone would take half of the linter's time.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      // Hono's chained methods return its base class.
      '@typescript-eslint/no-unsafe-class-instance-assignment': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: ['components/**'],
    extends: [lit['flat/recommended'], wc['flat/recommended']],
    // Lit binds `@click=${this.method}` to the element.
    rules: { '@typescript-eslint/unbound-method': 'off' },
  },
  {
    files: ['components/client/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...forbid('The client has no DOM.', 'window', 'document', 'localStorage', 'location'),
      ],
    },
  },
  {
    files: ['party/*/rules/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...forbid('Rules do no I/O.', 'fetch', 'console', 'process', 'setTimeout', 'setInterval'),
        ...forbid('Time and chance are arguments.', 'crypto', 'performance'),
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Date', property: 'now', message: 'Time is an argument.' },
        { object: 'Math', property: 'random', message: 'Chance is an argument.' },
      ],
      'no-restricted-syntax': [
        'error',
        {
          selector: 'NewExpression[callee.name="Date"][arguments.length=0]',
          message: 'Time is an argument.',
        },
      ],
    },
  },
  {
    files: ['**/*.test.ts', '*.mjs', '.storybook/*'],
    extends: [ts.configs.disableTypeChecked],
    rules: {
      '@typescript-eslint/explicit-module-boundary-types': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
    },
  },
);
