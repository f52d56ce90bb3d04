cmake_minimum_required(VERSION 3.21)
project(Geodes LANGUAGES C)

set(SPELUNK_GIT "" CACHE STRING "A git URL to fetch Spelunk from, if it is not installed")
set(SPELUNK_TAG main CACHE STRING "The branch, tag or commit to fetch")

if(SPELUNK_GIT)
  include(FetchContent)
  FetchContent_Declare(Spelunk GIT_REPOSITORY ${SPELUNK_GIT} GIT_TAG ${SPELUNK_TAG})
  FetchContent_MakeAvailable(Spelunk)
else()
  find_package(Spelunk REQUIRED)
endif()

add_executable(geodes geodes.c)
target_link_libraries(geodes PRIVATE Spelunk::spelunk)
