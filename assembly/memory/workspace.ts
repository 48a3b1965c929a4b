// Memory that one part of the game has at a time. Each checks that it fits.

/** What undo needs. A replay's survey and four checkpoints take less. */
export const WORKSPACE_BYTES = 0x2a00;
export const WORKSPACE = memory.data(WORKSPACE_BYTES, 8);

/** A match with a bot has no undo, and a replay has neither. */
export const enum Tenant {
  Nobody,
  Bots,
  UndoLog,
  Checkpoints,
}

@unmanaged
class Workspace {
  private tenant: Tenant;

  lendTo(tenant: Tenant): void {
    this.tenant = tenant;
  }

  @inline
  isLentTo(tenant: Tenant): bool {
    return this.tenant == tenant;
  }
}

export const workspace = changetype<Workspace>(memory.data(offsetof<Workspace>(), 4));
