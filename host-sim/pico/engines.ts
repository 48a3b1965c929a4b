// The two builds of wasm3 that a firmware can have. Releases carry only the port.

export const ENGINE_NAMES = ['port', 'stock'] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

/** A file's name, as it is for that engine. */
export function withEngine(name: string, engine: EngineName): string {
  return engine === 'port' ? name : name.replace(/\.\w+$/, `-${engine}$&`);
}
