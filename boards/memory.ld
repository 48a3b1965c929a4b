/* The layout that both chips share; each has a script that includes this one.
   Unlike the SDK's layout, the stack is large and at the very bottom of RAM, where an overflow
   faults instead of spoiling data, and the heap runs on through the two scratch banks.
   The symbols are those that the SDK's start-up code and C library expect.
   CMakeLists.txt gives STACK_BYTES, which depends on the engine. */

ENTRY(_entry_point)

SECTIONS {
  .vectors : {
    __logical_binary_start = .;
    KEEP(*(.vectors))
    KEEP(*(.binary_info_header))
    KEEP(*(.embedded_block))
    KEEP(*(.reset))
    *(.board_facts)
    /* Named here so that the wider patterns below leave them in flash: wasm3's rarer operations, */
    *(.text.stock_*64* .text.stock_*_Load_* .text.stock_*_Store_*)
    /* and USB's interrupt, which asks for RAM but never runs while the flash is busy. */
    *dcd_rp2040.c.o*(.time_critical*)
    *rp2040_usb.c.o*(.time_critical*)
  } > FLASH

  .stack (NOLOAD) : {
    __StackBottom = .;
    . += STACK_BYTES;
    __StackTop = .;
  } > RAM

  .ram_vector_table (NOLOAD) : { *(.ram_vector_table) } > RAM

  .data : ALIGN(4) {
    __data_start__ = .;
    /* Code that runs while the flash is busy. */
    *(.time_critical*)
    *(.data*)
    . = ALIGN(4);
    __mutex_array_start = .;
    KEEP(*(SORT(.mutex_array.*)))
    KEEP(*(.mutex_array))
    __mutex_array_end = .;
    . = ALIGN(4);
    __data_end__ = .;
  } > RAM AT > FLASH
  __etext = LOADADDR(.data);

  /* Code that runs too often to wait for the flash's cache. Start-up copies .data while the clock
     is still at 6 MHz, so main copies this once the panel is in reset. */
  .hot_code : ALIGN(4) {
    __hot_code_start = .;
    *operations.c.o*(.text*)
    *steps.S.o*(.text*)
    /* The way from a press to the wire. A module that runs from flash would drive it from the cache. */
    *debounce.c.o*(.text*)
    *buttons.c.o*(.text.on_edge .text.sample .text.buttons_take_change .text.buttons_have_changed)
    *play.c.o*(.text*)
    *painter.c.o*(.text* .rodata*)
    *rival.c.o*(.text*)
    *cable.c.o*(.text*)
    *wire.c.o*(.text*)
    *(.text.game_update .text.game_port .text.game_set_port .text.game_screen .text.engine_call)
    *(.text.panel_draw .text.piezo_set .text.stopwatch_note)
    . = ALIGN(4);
    __hot_code_end = .;
  } > RAM AT > FLASH
  __hot_code_source = LOADADDR(.hot_code);

  .text : ALIGN(4) {
    *(.text*)
    KEEP(*(.init .fini))
    *(.rodata*)
    *(.flashdata* .eh_frame* .fini_array*)
    . = ALIGN(4);
    __preinit_array_start = .;
    KEEP(*(SORT(.preinit_array.*)))
    KEEP(*(.preinit_array))
    __preinit_array_end = .;
    __init_array_start = .;
    KEEP(*(SORT(.init_array.*)))
    KEEP(*(.init_array))
    __init_array_end = .;
    __binary_info_start = .;
    KEEP(*(.binary_info.keep.*))
    *(.binary_info.*)
    __binary_info_end = .;
    . = ALIGN(4);
  } > FLASH

  .bss (NOLOAD) : ALIGN(4) {
    __bss_start__ = .;
    *(SORT_BY_ALIGNMENT(.bss*))
    *(COMMON)
    . = ALIGN(4);
    __bss_end__ = .;
    *(.uninitialized_data*)
    . = ALIGN(8);
    end = .;
  } > RAM

  __flash_binary_start = ORIGIN(FLASH);
  __end__ = end;
  __HeapLimit = ORIGIN(RAM) + LENGTH(RAM);
  /* The SDK's name for the end of the heap. */
  __StackLimit = __HeapLimit;

  /* Start-up copies the scratch banks' contents, of which there are none. */
  __scratch_x_source__ = 0;
  __scratch_x_start__ = 0;
  __scratch_x_end__ = 0;
  __scratch_y_source__ = 0;
  __scratch_y_start__ = 0;
  __scratch_y_end__ = 0;

  /DISCARD/ : { *(.stack .heap .ARM.exidx* .ARM.extab*) }
}
