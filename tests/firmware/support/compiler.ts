/** The flags with which the host's C compiler sees the shim. */
export const SHIM_FLAGS = [
  ...['-std=gnu11', '-Wall', '-Wextra', '-Werror'],
  ...['-I', 'boards', '-I', 'build/firmware/generated'],
];
