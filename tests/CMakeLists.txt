find_package(Catch2 CONFIG QUIET)
if(NOT Catch2_FOUND)
    message(STATUS "The tests are left out: they need Catch2. `./run test` installs it.")
    return()
endif()

# A folder of tests is named after the folder of headers that it covers, and is one CTest test.
file(GLOB sources CONFIGURE_DEPENDS */*_test.cpp)
if(NOT TARGET netlore-cli)
    list(FILTER sources EXCLUDE REGEX "/cli/[^/]*$")
endif()
add_executable(netlore-tests ${sources})
target_include_directories(netlore-tests PRIVATE .)
target_link_libraries(netlore-tests PRIVATE netlore::netlore)
target_compile_definitions(netlore-tests PRIVATE _GLIBCXX_ASSERTIONS
    NETLORE_SOURCE_DIR="${PROJECT_SOURCE_DIR}" NETLORE_PROGRAM_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(netlore-tests PRIVATE -O1) # halves the time to build
endif()
# Few units, because most of a unit's time goes into the library's headers.
set_target_properties(netlore-tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 7)
if(TARGET Catch2::Catch2WithMain)
    target_link_libraries(netlore-tests PRIVATE Catch2::Catch2WithMain)
else()
    add_library(catch-main OBJECT helpers/catch_main.cpp)
    target_link_libraries(catch-main PUBLIC Catch2::Catch2)
    target_link_libraries(netlore-tests PRIVATE catch-main)
endif()

list(TRANSFORM sources REPLACE "^.*/([^/]+)/[^/]+$" "\\1" OUTPUT_VARIABLE folders)
list(REMOVE_DUPLICATES folders)
foreach(folder IN LISTS folders)
    add_test(NAME ${folder} COMMAND netlore-tests "[${folder}]")
endforeach()

if(NETLORE_DATA)
    add_test(NAME reference COMMAND netlore-tests "[reference]")
    set_tests_properties(reference PROPERTIES ENVIRONMENT NETLORE_DATA=${NETLORE_DATA})
else()
    add_test(NAME reference COMMAND ${CMAKE_COMMAND} -E echo "skipped: NETLORE_DATA is not set")
    set_tests_properties(reference PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
endif()

# Misuse must not compile, and the first words that the user reads must be ours.
add_library(misuse OBJECT EXCLUDE_FROM_ALL misuse.cpp)
target_link_libraries(misuse PRIVATE netlore::netlore)
set_target_properties(misuse PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
add_test(NAME misuse COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
         -DSOURCE=${CMAKE_CURRENT_SOURCE_DIR}/misuse.cpp -P ${PROJECT_SOURCE_DIR}/cmake/expect_errors.cmake)
