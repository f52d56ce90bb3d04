add_executable(spelunk_wasm exports.c)
spelunk_configure(spelunk_wasm)
target_link_libraries(spelunk_wasm PRIVATE spelunk_core)
set_target_properties(spelunk_wasm PROPERTIES
  OUTPUT_NAME spelunk SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY ${Spelunk_BINARY_DIR})
# No JavaScript glue: wasm/core.ts loads the module. Newer Emscriptens default to a 64 kB stack.
target_link_options(spelunk_wasm PRIVATE
  -sSTANDALONE_WASM --no-entry -sALLOW_MEMORY_GROWTH -sABORTING_MALLOC=0 -sTOTAL_STACK=1048576)
