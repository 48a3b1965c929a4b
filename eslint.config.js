import js from '@eslint/js';
import tseslint from 'typescript-eslint';

export default tseslint.config(
  { ignores: ['build/', '.downloads/'] },
  js.configs.recommended,
  tseslint.configs.strict,
  { rules: { 'no-duplicate-imports': 'error' } },
  {
    files: ['assembly/**', 'host-sim/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    // A static method is the only function that both linter and compiler accept `@inline` on.
    files: ['assembly/**'],
    rules: { '@typescript-eslint/no-extraneous-class': 'off' },
  },
  {
    files: ['tests/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
