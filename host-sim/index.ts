// What `import … from 'picomino'` gives: the game, a host for it, and the emulated Pico.
export * from '../assembly/interface.js';
export { readModule } from './cli/package-files.js';
export type { Fault } from './emulator/faults.js';
export { LinkWire } from './emulator/link-wire.js';
export { EmulatedPico, type PicoOptions } from './emulator/pico.js';
export { type BootOptions, Picomino } from './module/picomino.js';
export { expandScreen, screenText, toRgb } from './module/picture.js';
export type { Details, Mode, Report, Standing, StartRequest } from './module/records.js';
