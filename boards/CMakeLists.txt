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
  pico_runtime pico_stdio_usb hardware_adc hardware_dma hardware_flash hardware_pwm hardware_spi)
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

file(GLOB WASM3_SOURCES CONFIGURE_DEPENDS wasm3/*.c wasm3/*.S)
add_library(wasm3 OBJECT ${WASM3_SOURCES})
target_include_directories(wasm3 SYSTEM PUBLIC ${WASM3_PATH})
target_include_directories(wasm3 PRIVATE . ${CONSTANTS_PATH})
target_link_libraries(wasm3 PRIVATE sdk)
target_compile_options(wasm3 PRIVATE -ffunction-sections -fdata-sections)
# Warnings are for our own code: these two files compile wasm3's.
list(FILTER WASM3_SOURCES EXCLUDE REGEX "/(operations|translator)[.]c$")
set_source_files_properties(${WASM3_SOURCES} PROPERTIES COMPILE_OPTIONS "${WARNINGS}")

file(GLOB SHIM_SOURCES CONFIGURE_DEPENDS shim/*.c module/*.c storage/*.c usb/*.c)

# A spare loader for clones, which uses the one read command that every flash chip has.
if(CHIP STREQUAL rp2040)
  pico_define_boot_stage2(bs2_cautious ${PICO_BOOT_STAGE2_DIR}/boot2_generic_03h.S)
  target_compile_definitions(bs2_cautious PRIVATE PICO_FLASH_SPI_CLKDIV=4)
  list(APPEND SHIM_SOURCES $<TARGET_OBJECTS:bs2_cautious_library>)
endif()

function(add_firmware name)
  add_executable(${name} EXCLUDE_FROM_ALL ${SHIM_SOURCES} ${ARGN})
  set_target_properties(${name} PROPERTIES ${COMPILER_ROUTINES})
  target_link_libraries(${name} sdk wasm3)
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

add_firmware(picomino)

# What the benchmark compares it with.
set(BASELINE_SOURCE ${CMAKE_SOURCE_DIR}/../tests/bench/whole_frames.c)
if(EXISTS ${BASELINE_SOURCE})
  add_firmware(baseline ${BASELINE_SOURCE})
  target_link_options(baseline PRIVATE LINKER:--wrap=play)
endif()
