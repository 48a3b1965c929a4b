MEMORY {
  /* The module follows. */
  FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 512K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 520K
}

/* This chip's ROM sets the flash up by itself, so the vectors come first. */
INCLUDE memory.ld

SECTIONS {
  /* The ROM starts an image only if its first block links to this one, and this one back. */
  .embedded_end_block : {
    KEEP(*(.embedded_end_block*))
    __flash_binary_end = .;
  } > FLASH

  /DISCARD/ : { *(.boot2) }
}
