# clang-tidy reads every unit of the build, and spends its time on the headers. So the kernels form
# one unit here, and so do the programs of one file. None of them is built.
set_target_properties(netlore-compiled PROPERTIES
    DISABLE_PRECOMPILE_HEADERS ON UNITY_BUILD_MODE BATCH UNITY_BUILD_BATCH_SIZE 0)

add_library(lint-programs OBJECT EXCLUDE_FROM_ALL tests/consumer/main.cpp)
get_property(programs GLOBAL PROPERTY netlore_example_programs)
foreach(program IN LISTS programs)
    get_target_property(source ${program} SOURCES)
    target_sources(lint-programs PRIVATE ${source})
    set_target_properties(${program} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endforeach()
target_link_libraries(lint-programs PRIVATE example-papers)
# Gives each program's main a name of its own.
target_compile_definitions(lint-programs PRIVATE main=NETLORE_SOURCE_ID)
set_target_properties(lint-programs PROPERTIES
    UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0 UNITY_BUILD_UNIQUE_ID NETLORE_SOURCE_ID)
