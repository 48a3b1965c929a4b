MEMORY {
  /* The module follows. */
  FLASH (rx) : ORIGIN = 0x10000000, LENGTH = 512K
  RAM (rwx) : ORIGIN = 0x20000000, LENGTH = 264K
}

SECTIONS {
  .boot2 : { KEEP(*bs2_default*(.boot2)) } > FLASH
  ASSERT(SIZEOF(.boot2) == 256, "the second-stage loader must be 256 bytes")
}

INCLUDE memory.ld

SECTIONS {
  .cautious_boot2 : {
    __cautious_boot2 = .;
    KEEP(*bs2_cautious*(.boot2))
    __flash_binary_end = .;
  } > FLASH
}
