export const ROM_BYTES = 0x4000;
export const FLASH_START = 0x10000000;
/** Flash appears four times from FLASH_START, with different uses of the cache. */
export const FLASH_WINDOW_BYTES = 0x1000000;
export const FLASH_END = 0x14000000;
export const RAM_START = 0x20000000;
export const RAM_BYTES = 0x42000;
export const RAM_END = RAM_START + RAM_BYTES;
export const USB_RAM_START = 0x50100000;
export const USB_RAM_BYTES = 0x1000;
