SECTIONS {
  .text 0x10000000 : {
    KEEP(*(.boot2))
    . = 256;
    KEEP(*(.vectors))
    *(.text*) *(.rodata*)
    . = ALIGN(4);
  }
  data_source = .;
  .data 0x20010000 : AT(data_source) {
    data_start = .;
    *(.ram_code) *(.data*)
    . = ALIGN(4);
    data_end = .;
  }
  .bss : { *(.bss*) }
}
