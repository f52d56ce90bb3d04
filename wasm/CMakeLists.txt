# Code that only describes or reports is built for size, to keep the page's first load small.
set(cold_sources ${core_sources})
list(FILTER cold_sources INCLUDE REGEX
  "/core/(reference|base/(json|options|error)|farmer/compiler/.*|.*(watch|report|result|describe|explain|svg))\\.c$")
set_source_files_properties(${cold_sources} TARGET_DIRECTORY spelunk_core PROPERTIES COMPILE_OPTIONS -Os)

function(spelunk_add_module name)
  add_executable(${name}_wasm exports.c ../core/commands.c)
  spelunk_configure(${name}_wasm)
  target_link_libraries(${name}_wasm PRIVATE spelunk_core)
  set_target_properties(${name}_wasm PROPERTIES
    OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${Spelunk_BINARY_DIR})
  # No JavaScript glue: wasm/core.ts loads the module. Newer Emscriptens default to a 64 kB stack.
  target_link_options(${name}_wasm PRIVATE
    -sSTANDALONE_WASM --no-entry -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sTOTAL_STACK=1048576)
endfunction()

# The library has every command. The page fetches only the puzzle on show.
spelunk_add_module(spelunk)
foreach(puzzle maze mine geode salta dice)
  spelunk_add_module(${puzzle})
  target_compile_definitions(${puzzle}_wasm PRIVATE ONLY_COMMANDS=${puzzle}_commands)
endforeach()
