# Settings for the project's own programs. None reaches a project that uses the library.

option(NETLORE_EXAMPLES "Build the examples and the program" ON)
option(NETLORE_HEADER_ONLY "Build the small examples and the library's tests without netlore::compiled" OFF)
option(NETLORE_WERROR "Treat warnings as errors" OFF)
option(NETLORE_FUZZERS "Build the fuzzers, which need clang" OFF)
option(NETLORE_LINT "Add the target that compiles each header alone" OFF)
set(NETLORE_TEST_FILTER "" CACHE STRING "Further Catch2 tags that the tests must match, such as ~[slow]")
set(NETLORE_DATA "" CACHE PATH
    "Folder with the real networks (data/) and reference values (spec/expected/) for the tests")

set(netlore_library $<IF:$<BOOL:${NETLORE_HEADER_ONLY}>,netlore::netlore,netlore::compiled>)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 23 CACHE STRING "23 or 26")
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow
                        $<$<BOOL:${NETLORE_WERROR}>:-Werror>)
    # Catch2 uses __COUNTER__, which is not standard.
    add_compile_options($<$<CXX_COMPILER_ID:Clang>:-Wno-c2y-extensions>)
    set(quick_to_compile -O1) # halves the time to build
endif()
