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
    files: ['assembly/**'],
    rules: {
      // A static method is the only function that both linter and compiler accept `@inline` on.
      '@typescript-eslint/no-extraneous-class': 'off',
      // The engine's enums take their values from the interface's constants.
      '@typescript-eslint/prefer-literal-enum-member': 'off',
    },
  },
  {
    files: ['tests/**'],
    rules: { '@typescript-eslint/no-non-null-assertion': 'off' },
  },
);
