# A project like a user's: it sees Detent only through the installed package. `ci/test-cpp` builds it.
cmake_minimum_required(VERSION 3.16)
project(DetentTests CXX)

set(DETENT_TARGET Detent::Detent CACHE STRING "The library to link")
set(VECTORS "${CMAKE_CURRENT_SOURCE_DIR}/../../conformance/vectors.txt")
set(CMAKE_CXX_EXTENSIONS OFF)
# Compilers hide the warnings of system headers, as which CMake would otherwise include Detent's.
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)

find_package(Detent 0.1 REQUIRED)
find_package(Threads REQUIRED)
link_libraries(${DETENT_TARGET} Threads::Threads)

add_executable(story ../examples/story.cpp)
add_executable(api api.cpp generated/layouts.cpp)
add_executable(collisions collisions.cpp)
add_executable(debug_draw debug_draw.cpp)
add_executable(netcode netcode.cpp)
add_executable(vectors vectors.cpp generated/maths_calls.cpp)

enable_testing()
add_test(NAME api COMMAND api)
add_test(NAME collisions COMMAND collisions)
add_test(NAME debug_draw COMMAND debug_draw)
add_test(NAME netcode COMMAND netcode)
add_test(NAME vectors COMMAND vectors "${VECTORS}")
