# The firmware for one chip, CHIP. firmware.mk drives this, and `picomino uf2` adds the board.
cmake_minimum_required(VERSION 3.20)

if(NOT EXISTS ${PICO_SDK_PATH}/pico_sdk_init.cmake)
  message(FATAL_ERROR "PICO_SDK_PATH is not a Pico SDK: ${PICO_SDK_PATH}")
elseif(NOT EXISTS ${WASM3_PATH}/m3_exec.h)
  message(FATAL_ERROR "WASM3_PATH is not wasm3's source folder: ${WASM3_PATH}")
endif()

if(CHIP STREQUAL rp2350)
  set(PICO_BOARD pico2)
  set(PICO_PLATFORM rp2350-arm-s)
else()
  set(PICO_BOARD pico)
  set(PICO_PLATFORM rp2040)
endif()
set(PICO_NO_PICOTOOL 1)
set(CMAKE_BUILD_TYPE Release)
# The SDK resolves links in its path part-way, and then fails to know its own folders.
file(REAL_PATH ${PICO_SDK_PATH} PICO_SDK_PATH)
include(${PICO_SDK_PATH}/pico_sdk_init.cmake)
project(picomino C CXX ASM)
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_FLAGS_RELEASE "-O2 -g -DNDEBUG")
pico_sdk_init()
if(NOT TARGET tinyusb_device)
  message(FATAL_ERROR "${PICO_SDK_PATH} lacks TinyUSB: run `git submodule update --init` there")
endif()

# No path of the building machine may reach the firmware.
add_compile_options(
  -ffile-prefix-map=${CMAKE_SOURCE_DIR}=boards
  -ffile-prefix-map=${PICO_SDK_PATH}=pico-sdk
  -ffile-prefix-map=${WASM3_PATH}=wasm3)

# The compiler's routines in place of the boot ROM's, which the emulator does not have.
set(COMPILER_ROUTINES
  PICO_TARGET_BIT_OPS_IMPL pico_bit_ops_compiler
  PICO_TARGET_DOUBLE_IMPL pico_double_compiler
  PICO_TARGET_FLOAT_IMPL pico_float_compiler
  PICO_TARGET_MEM_OPS_IMPL pico_mem_ops_compiler)

# The SDK is compiled apart from the shim, whose warnings it would not pass.
add_library(sdk OBJECT)
set_target_properties(sdk PROPERTIES ${COMPILER_ROUTINES})
target_link_libraries(sdk PRIVATE
  pico_runtime pico_stdio_usb hardware_adc hardware_dma hardware_flash hardware_pwm hardware_spi
  hardware_uart)
target_compile_definitions(sdk PRIVATE
  CFG_TUD_CDC_TX_BUFSIZE=256
  PICO_MALLOC_PANIC=0
  PICO_NO_PROGRAM_INFO=1
  PICO_PANIC_FUNCTION=crash_on_panic
  PICO_PRINTF_SUPPORT_FLOAT=0
  # The RP2350 has one, which its emulator lacks.
  PICO_USE_GPIO_COPROCESSOR=0
  # At the RP2350's usual 150 MHz the panel's clock would fall from 62.5 to 37.5 MHz.
  SYS_CLK_HZ=125000000
  USBD_PRODUCT="Picomino")
target_include_directories(sdk SYSTEM INTERFACE $<TARGET_PROPERTY:sdk,INCLUDE_DIRECTORIES>)
target_compile_definitions(sdk INTERFACE $<TARGET_PROPERTY:sdk,COMPILE_DEFINITIONS>)

set(WARNINGS -Wall -Wextra -Werror)

# An engine is the sources of its folder, and any more that are given.
function(add_engine name stack_kb)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c ${name}/*.S)
  add_library(${name} OBJECT EXCLUDE_FROM_ALL ${sources} ${ARGN})
  target_include_directories(${name} SYSTEM PRIVATE ${WASM3_PATH})
  target_include_directories(${name} PRIVATE . ${CONSTANTS_PATH})
  target_link_libraries(${name} PRIVATE sdk)
  target_compile_options(${name} PRIVATE -ffunction-sections -fdata-sections)
  target_link_options(${name} INTERFACE LINKER:--defsym=STACK_BYTES=${stack_kb}K)
  # Warnings are for our own code: these two files compile wasm3's.
  list(FILTER sources EXCLUDE REGEX "/(operations|translator)[.]c$")
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${WARNINGS}")
endfunction()

add_engine(wasm3 16)

# A Cortex-M0+ gets no tail calls, so there each operation takes C stack until its function returns.
if(CHIP STREQUAL rp2040)
  set(STOCK_STACK_KB 64)
else()
  set(STOCK_STACK_KB 16)
endif()
set(STOCK_SOURCES
  m3_code.c m3_compile.c m3_core.c m3_env.c m3_function.c m3_info.c m3_module.c m3_parse.c)
list(TRANSFORM STOCK_SOURCES PREPEND ${WASM3_PATH}/)
add_engine(wasm3-stock ${STOCK_STACK_KB} ${STOCK_SOURCES})
# Settings of m3_config.h.
target_compile_definitions(wasm3-stock PRIVATE
  d_m3CodePageAlignSize=4096
  d_m3HasFloat=0
  d_m3MaxDuplicateFunctionImpl=1
  d_m3MaxFunctionStackHeight=256
  d_m3VerboseErrorMessages=0)

file(GLOB SHIM_SOURCES CONFIGURE_DEPENDS shim/*.c module/*.c storage/*.c usb/*.c)

# A spare loader for clones, which uses the one read command that every flash chip has.
if(CHIP STREQUAL rp2040)
  pico_define_boot_stage2(bs2_cautious ${PICO_BOOT_STAGE2_DIR}/boot2_generic_03h.S)
  target_compile_definitions(bs2_cautious PRIVATE PICO_FLASH_SPI_CLKDIV=4)
  list(APPEND SHIM_SOURCES $<TARGET_OBJECTS:bs2_cautious_library>)
endif()

function(add_firmware name engine)
  add_executable(${name} EXCLUDE_FROM_ALL ${SHIM_SOURCES} ${ARGN})
  set_target_properties(${name} PROPERTIES ${COMPILER_ROUTINES})
  target_link_libraries(${name} sdk ${engine})
  target_include_directories(${name} PRIVATE . ${CONSTANTS_PATH})
  target_compile_options(${name} PRIVATE ${WARNINGS} -ffunction-sections -fdata-sections)
  target_link_options(${name} PRIVATE LINKER:--wrap=xosc_init)
  pico_set_linker_script(${name} ${CMAKE_SOURCE_DIR}/${CHIP}.ld)
  target_link_directories(${name} PRIVATE ${CMAKE_SOURCE_DIR})
  set_property(TARGET ${name} APPEND PROPERTY LINK_DEPENDS
    ${CMAKE_SOURCE_DIR}/${CHIP}.ld ${CMAKE_SOURCE_DIR}/memory.ld)
  add_custom_command(TARGET ${name} POST_BUILD
    COMMAND ${CMAKE_OBJCOPY} -O binary ${name}.elf ${name}.bin)
endfunction()

add_firmware(picomino wasm3)
add_firmware(picomino-stock wasm3-stock)

# What the benchmarks compare it with, each in place of play().
set(BENCH ${CMAKE_SOURCE_DIR}/../tests/bench)
if(EXISTS ${BENCH})
  add_firmware(baseline wasm3 ${BENCH}/whole_frames.c)
  add_firmware(native wasm3 ${BENCH}/programs/programs.c)
  set_property(TARGET baseline native APPEND PROPERTY LINK_OPTIONS LINKER:--wrap=play)
endif()
