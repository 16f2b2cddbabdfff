# Each file is a whole program. Compiled one by one they would spend minutes on the same templates,
# so they share one unit, in which each main has a name of its own that a launcher calls.
file(GLOB sources CONFIGURE_DEPENDS *.cpp papers/*.cpp)
set(unit "")
foreach(source IN LISTS sources)
    cmake_path(GET source STEM name)
    set(entry "run_${name}([[maybe_unused]] int argc, [[maybe_unused]] char** argv)")
    string(APPEND unit "#define main(...) ${entry}\n#include \"${source}\"\n#undef main\n")
    file(CONFIGURE OUTPUT ${name}_launcher.cpp
         CONTENT "int ${entry};\nint main(int argc, char** argv) { return run_${name}(argc, argv); }\n")
    add_executable(${name} ${CMAKE_CURRENT_BINARY_DIR}/${name}_launcher.cpp)
    target_link_libraries(${name} PRIVATE netlore-examples)
endforeach()
file(CONFIGURE OUTPUT examples.cpp CONTENT "${unit}")
add_library(netlore-examples OBJECT ${CMAKE_CURRENT_BINARY_DIR}/examples.cpp)
target_link_libraries(netlore-examples PUBLIC ${netlore_library})
target_compile_options(netlore-examples PRIVATE ${quick_to_compile})

add_subdirectory(cli)

# The tests that draw do nothing without these programs, which CTest should report.
find_program(NETLORE_GNUPLOT gnuplot NO_CACHE)
find_program(NETLORE_NEATO neato NO_CACHE)
if(NOT (NETLORE_GNUPLOT AND NETLORE_NEATO))
    add_test(NAME pictures COMMAND ${CMAKE_COMMAND} -E echo "skipped: gnuplot or Graphviz is missing")
    set_tests_properties(pictures PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
endif()
