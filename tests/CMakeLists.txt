find_package(Catch2 CONFIG QUIET)
if(NOT Catch2_FOUND)
    message(STATUS "The tests are left out: they need Catch2. `./run test` installs it.")
    return()
endif()

if(TARGET Catch2::Catch2WithMain)
    add_library(catch-main INTERFACE)
    target_link_libraries(catch-main INTERFACE Catch2::Catch2WithMain)
else()
    add_library(catch-main OBJECT helpers/catch_main.cpp)
    target_link_libraries(catch-main PUBLIC Catch2::Catch2)
    target_compile_options(catch-main PRIVATE -O0)
endif()

add_library(test-settings INTERFACE)
target_include_directories(test-settings INTERFACE .)
target_link_libraries(test-settings INTERFACE ${netlore_library})
target_compile_definitions(test-settings INTERFACE _GLIBCXX_ASSERTIONS
    NETLORE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" NETLORE_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
target_compile_options(test-settings INTERFACE ${quick_to_compile})

# A folder of tests is named after the folder of headers that it covers. It is one program, such as
# link-tests, and one CTest test; its cases on real data are another.
function(add_test_folder folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    add_executable(${folder}-tests ${sources})
    target_link_libraries(${folder}-tests PRIVATE test-settings catch-main)
    set_target_properties(${folder}-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    add_test(NAME ${folder} COMMAND ${folder}-tests "~[reference]${NETLORE_TEST_FILTER}")

    foreach(source IN LISTS sources)
        file(STRINGS ${source} cases REGEX "\\[\\.reference\\]")
        list(APPEND reference_cases ${cases})
    endforeach()
    if(reference_cases AND NETLORE_DATA)
        add_test(NAME reference-${folder} COMMAND ${folder}-tests "[reference]")
        set_tests_properties(reference-${folder} PROPERTIES ENVIRONMENT NETLORE_DATA=${NETLORE_DATA} COST 100)
    elseif(reference_cases)
        add_test(NAME reference-${folder} COMMAND ${CMAKE_COMMAND} -E echo "skipped: NETLORE_DATA is not set")
        set_tests_properties(reference-${folder} PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
    endif()
endfunction()

file(GLOB folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
list(TRANSFORM folders REPLACE "/.*" "")
list(REMOVE_DUPLICATES folders)
if(NOT TARGET netlore-cli)
    list(REMOVE_ITEM folders cli)
endif()
foreach(folder IN LISTS folders)
    add_test_folder(${folder})
endforeach()

# g++ takes the boost::optional in a directed adjacency_list's edge iterator for uninitialised.
target_compile_options(graph-tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
if(TARGET cli-tests)
    get_property(programs GLOBAL PROPERTY netlore_example_programs)
    add_dependencies(cli-tests netlore-cli ${programs})
endif()

# Only so that clang-tidy reads it. consumer/run builds it as a user would.
add_library(consumer OBJECT EXCLUDE_FROM_ALL consumer/main.cpp)
target_link_libraries(consumer PRIVATE ${netlore_library})

if(NETLORE_FUZZERS)
    # Header-only, so that the parsers are instrumented for coverage and the other tests are not.
    add_executable(netlore-fuzz fuzz/fuzz.cpp)
    target_link_libraries(netlore-fuzz PRIVATE netlore::netlore)
    target_compile_options(netlore-fuzz PRIVATE -fsanitize=fuzzer)
    target_link_options(netlore-fuzz PRIVATE -fsanitize=fuzzer)
    foreach(parser IN ITEMS edge-list adjacency-list matrix-market pajek gml graphml word2vec)
        add_test(NAME fuzz-${parser} COMMAND netlore-fuzz -seed=1 -runs=5000)
        set_tests_properties(fuzz-${parser} PROPERTIES ENVIRONMENT NETLORE_FUZZ=${parser})
    endforeach()
endif()

# Misuse must not compile, and the first words that the user reads must be ours.
add_library(misuse OBJECT EXCLUDE_FROM_ALL misuse.cpp)
target_link_libraries(misuse PRIVATE netlore::netlore)
target_compile_options(misuse PRIVATE $<$<CXX_COMPILER_ID:Clang>:-ferror-limit=0>)
set_target_properties(misuse PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_test(NAME misuse COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
         -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/misuse.cpp -P ${PROJECT_SOURCE_DIR}/cmake/expect_errors.cmake)
