import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import imports from './eslint.imports.js';

export default ts.config(
  { ignores: ['dist', 'src/shared/api/schema.d.ts'] },
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: { ...globals.browser, RELEASES: 'readonly' } },
    rules: { eqeqeq: ['error', 'smart'] },
  },
  imports,
  {
    files: ['src/games/*/index.ts'],
    rules: {
      '@typescript-eslint/no-restricted-imports': [
        'error',
        {
          patterns: [
            {
              regex: '.',
              allowTypeImports: true,
              message: 'It would weigh on the first screen. Use import().',
            },
          ],
        },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    rules: {
      // TypeScript checks names, and knows the DOM's types too.
      'no-undef': 'off',
      'no-restricted-syntax': [
        'error',
        {
          selector: 'SvelteAttribute[key.name="style"]',
          message: 'The content policy drops style="…". Use a class or a style: directive.',
        },
        {
          selector: 'SvelteAttribute[key.name=/^--/]',
          message: 'A --property on a component becomes style="…", which the content policy drops.',
        },
      ],
    },
  },
);
