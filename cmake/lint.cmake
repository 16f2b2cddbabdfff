# clang-tidy spends its time on the headers, so it reads all sources as two units. Neither is built.

# Imported targets are not visible outside the folder that found them.
foreach(package IN ITEMS Catch2 CLI11 fmt nlohmann_json)
    find_package(${package} CONFIG REQUIRED)
endforeach()
find_package(Boost CONFIG REQUIRED COMPONENTS iostreams)
find_package(Iconv REQUIRED)
find_package(Threads REQUIRED)

function(add_lint_unit name like)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
    add_library(${name} OBJECT EXCLUDE_FROM_ALL ${sources})
    foreach(property IN ITEMS COMPILE_DEFINITIONS INCLUDE_DIRECTORIES LINK_LIBRARIES)
        get_property(value TARGET ${like} PROPERTY ${property})
        set_property(TARGET ${name} PROPERTY ${property} ${value})
    endforeach()
    set_target_properties(${name} PROPERTIES
        UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 UNITY_BUILD_UNIQUE_ID NETLORE_SOURCE_ID)
endfunction()

add_lint_unit(lint-tests netlore-tests tests/*_test.cpp)
add_lint_unit(lint-programs netlore-cli examples/*.cpp benchmarks/*.cpp)
# Gives each program's main a name of its own.
target_compile_definitions(lint-programs PRIVATE main=NETLORE_SOURCE_ID)
