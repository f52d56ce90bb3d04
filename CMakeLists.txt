cmake_minimum_required(VERSION 3.21)
project(Spelunk VERSION 0.1.0 LANGUAGES C)

option(SPELUNK_TESTS "Build the Criterion tests" OFF)
option(SPELUNK_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(SPELUNK_WERROR "Treat warnings as errors" OFF)

function(spelunk_configure target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 17 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF C_VISIBILITY_PRESET hidden)
  target_include_directories(${target} PRIVATE ${Spelunk_SOURCE_DIR}/core)
  # Fused multiply-adds would make results differ between machines.
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wconversion -Wshadow -ffp-contract=off $<$<BOOL:${SPELUNK_WERROR}>:-Werror>)
  if(SPELUNK_SANITIZE)
    target_compile_options(${target} PRIVATE
      -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_link_options(${target} PRIVATE -fsanitize=address,undefined)
  endif()
endfunction()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS core/*.c)
file(GLOB cli_sources CONFIGURE_DEPENDS core/cli/*.c)
list(REMOVE_ITEM core_sources ${cli_sources})

add_library(spelunk STATIC ${core_sources})
add_library(Spelunk::spelunk ALIAS spelunk)
spelunk_configure(spelunk)
target_include_directories(spelunk PUBLIC core/include)
target_compile_definitions(spelunk PRIVATE SPELUNK_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  add_subdirectory(wasm)
  return()
endif()

find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
add_executable(spelunk_cli ${cli_sources})
spelunk_configure(spelunk_cli)
set_target_properties(spelunk_cli PROPERTIES OUTPUT_NAME spelunk)
target_compile_definitions(spelunk_cli PRIVATE _XOPEN_SOURCE=700)
target_link_libraries(spelunk_cli PRIVATE spelunk Threads::Threads ZLIB::ZLIB)

if(SPELUNK_TESTS)
  enable_testing()
  add_subdirectory(tests/core)
endif()
