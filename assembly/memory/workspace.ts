// Memory that belongs to the match on show. One with a bot has no undo, so the two share it.
// A replay has neither, and keeps its checkpoints here. Each of the three checks that it fits.

/** A replay's survey and four checkpoints. The other two need less. */
export const WORKSPACE_BYTES = 0x2400;
export const WORKSPACE = memory.data(WORKSPACE_BYTES, 8);
