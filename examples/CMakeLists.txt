# Header-only, the examples are built to show that they compile, so they are not optimised.
set(example_options $<IF:$<BOOL:${NETLORE_HEADER_ONLY}>,-O0,${quick_to_compile}>)

# Makes a program of each source file in the current folder. Each is compiled alone, as a user's
# would be.
function(add_example_programs library)
    file(GLOB sources CONFIGURE_DEPENDS *.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE ${library})
        target_compile_options(${name} PRIVATE ${example_options})
        set_property(GLOBAL APPEND PROPERTY netlore_example_programs ${name})
    endforeach()
endfunction()

add_example_programs(${netlore_library})
if(NETLORE_HEADER_ONLY)
    return() # the programs of several files would compile each kernel several times
endif()

add_subdirectory(text)
add_subdirectory(plot)
add_subdirectory(papers)
add_subdirectory(cli)

# The tests that draw do nothing without these programs, which CTest should report.
find_program(NETLORE_GNUPLOT gnuplot NO_CACHE)
find_program(NETLORE_NEATO neato NO_CACHE)
if(NOT (NETLORE_GNUPLOT AND NETLORE_NEATO))
    add_test(NAME pictures COMMAND ${CMAKE_COMMAND} -E echo "skipped: gnuplot or Graphviz is missing")
    set_tests_properties(pictures PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
endif()
