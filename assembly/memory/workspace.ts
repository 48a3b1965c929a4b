// Memory that belongs to the match on show. One with a bot has no undo, so the two share it.
// A replay has neither, and keeps its checkpoints here. Each of the three checks that it fits.

/** What undo needs. A replay's survey and four checkpoints take less. */
export const WORKSPACE_BYTES = 0x2a00;
export const WORKSPACE = memory.data(WORKSPACE_BYTES, 8);
