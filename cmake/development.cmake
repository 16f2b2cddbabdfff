# Settings for the project's own programs. None reaches a project that uses the library.

option(NETLORE_EXAMPLES "Build the examples and the program" ON)
option(NETLORE_WERROR "Treat warnings as errors" OFF)
option(NETLORE_LINT "Add the translation units that clang-tidy reads" OFF)
set(NETLORE_DATA "" CACHE PATH
    "Folder with the real networks (data/) and reference values (spec/expected/) for the tests")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    add_compile_options(-Wall -Wextra -Wpedantic -Wconversion -Wshadow
                        $<$<BOOL:${NETLORE_WERROR}>:-Werror>)
    set(quick_to_compile -O1) # halves the time to build
endif()

# One translation unit a header: `cmake --build DIR --target netlore-headers`.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/include
     ${PROJECT_SOURCE_DIR}/include/*.hpp)
add_library(netlore-headers OBJECT EXCLUDE_FROM_ALL)
foreach(header IN LISTS headers)
    set(unit ${PROJECT_BINARY_DIR}/headers/${header}.cpp)
    file(CONFIGURE OUTPUT ${unit} CONTENT "#include <${header}>\n")
    target_sources(netlore-headers PRIVATE ${unit})
endforeach()
target_link_libraries(netlore-headers PRIVATE netlore::netlore)
target_compile_options(netlore-headers PRIVATE -O0 -Werror -Wno-deprecated-declarations)
set_target_properties(netlore-headers PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

# Most headers bring in network.hpp, which takes most of their time. It is precompiled for those
# alone, so that it hides no missing include.
set(others ${headers})
set(reached graph/network.hpp)
while(reached)
    list(REMOVE_ITEM others ${reached})
    list(JOIN reached "|" pattern)
    set(reached "")
    foreach(header IN LISTS others)
        file(STRINGS ${PROJECT_SOURCE_DIR}/include/${header} found REGEX "^#include <.*(${pattern})>")
        if(found)
            list(APPEND reached ${header})
        endif()
    endforeach()
endwhile()
list(TRANSFORM others REPLACE ".+" "${PROJECT_BINARY_DIR}/headers/\\0.cpp")
set_source_files_properties(${others} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
target_precompile_headers(netlore-headers PRIVATE <netlore/graph/network.hpp>)
