# One target for each board header in this folder. firmware.mk drives this, and makes the UF2s.
cmake_minimum_required(VERSION 3.20)

if(NOT EXISTS ${PICO_SDK_PATH}/pico_sdk_init.cmake)
  message(FATAL_ERROR "PICO_SDK_PATH is not a Pico SDK: ${PICO_SDK_PATH}")
elseif(NOT EXISTS ${WASM3_PATH}/m3_exec.h)
  message(FATAL_ERROR "WASM3_PATH is not wasm3's source folder: ${WASM3_PATH}")
elseif(NOT "${SPI_HZ}" MATCHES "^([1-9][0-9]*)?$")
  message(FATAL_ERROR "SPI_HZ is a whole number of hertz, such as 15000000, not ${SPI_HZ}")
endif()

# A board's header is all that differs: each has an RP2040 and flash that boots like the Pico's.
set(PICO_BOARD pico)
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

# The SDK is compiled once for all the boards, which take their flags from it.
add_library(sdk OBJECT)
set_target_properties(sdk PROPERTIES ${COMPILER_ROUTINES})
target_link_libraries(sdk PRIVATE
  pico_runtime pico_stdio_usb hardware_dma hardware_flash hardware_pwm hardware_spi)
target_compile_definitions(sdk PRIVATE
  CFG_TUD_CDC_TX_BUFSIZE=256
  PICO_MALLOC_PANIC=0
  PICO_NO_PROGRAM_INFO=1
  PICO_PANIC_FUNCTION=crash_on_panic
  PICO_PRINTF_SUPPORT_FLOAT=0
  USBD_PRODUCT="Picomino")
target_include_directories(sdk SYSTEM INTERFACE $<TARGET_PROPERTY:sdk,INCLUDE_DIRECTORIES>)
target_compile_definitions(sdk INTERFACE $<TARGET_PROPERTY:sdk,COMPILE_DEFINITIONS>)

set(WARNINGS -Wall -Wextra -Werror)

add_library(wasm3 OBJECT wasm3/operations.c wasm3/shortcuts.c wasm3/translator.c)
target_include_directories(wasm3 SYSTEM PUBLIC ${WASM3_PATH})
target_compile_options(wasm3 PRIVATE -ffunction-sections -fdata-sections)
# Left alone, GCC would turn its loops back into the library calls that they replace.
set_source_files_properties(wasm3/shortcuts.c PROPERTIES
  COMPILE_OPTIONS "${WARNINGS};-fno-tree-loop-distribute-patterns")

file(GLOB SHIM_SOURCES CONFIGURE_DEPENDS shim/*.c)
file(GLOB BOARD_HEADERS CONFIGURE_DEPENDS *.h)
foreach(header ${BOARD_HEADERS})
  get_filename_component(board ${header} NAME_WLE)
  add_executable(${board} EXCLUDE_FROM_ALL ${SHIM_SOURCES})
  target_link_libraries(${board} sdk wasm3)
  target_include_directories(${board} PRIVATE ${CMAKE_BINARY_DIR}/generated)
  target_compile_options(${board} PRIVATE ${WARNINGS} -ffunction-sections -fdata-sections)
  target_compile_definitions(${board} PRIVATE
    BOARD_NAME="${board}" BOARD_HEADER="${header}" $<$<NOT:$<STREQUAL:${SPI_HZ},>>:SPI_HZ=${SPI_HZ}>)
  pico_set_linker_script(${board} ${CMAKE_SOURCE_DIR}/memory.ld)
  set_target_properties(${board} PROPERTIES ${COMPILER_ROUTINES}
    OUTPUT_NAME picomino RUNTIME_OUTPUT_DIRECTORY ${board})
  add_custom_command(TARGET ${board} POST_BUILD
    COMMAND ${CMAKE_OBJCOPY} -O binary ${board}/picomino.elf ${board}/picomino.bin)
endforeach()
