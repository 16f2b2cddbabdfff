# Sets netlore_DEPENDENCIES. An installed copy reads this too, so that it takes the libraries and
# the OpenMP of the project that uses it.
option(NETLORE_OPENMP "Run on several threads if the compiler has OpenMP" ON)

if((CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16) OR
   (CMAKE_CXX_COMPILER_ID STREQUAL "Clang" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 22))
    message(FATAL_ERROR "netlore needs GCC 16 or clang 22, but ${CMAKE_CXX_COMPILER} is version "
                        "${CMAKE_CXX_COMPILER_VERSION}")
endif()

find_package(Boost 1.74 CONFIG ${netlore_FIND_MODE})
find_package(Eigen3 CONFIG ${netlore_FIND_MODE})
set(netlore_DEPENDENCIES Boost::headers Eigen3::Eigen)
if(NETLORE_OPENMP)
    find_package(OpenMP QUIET COMPONENTS CXX)
    if(OpenMP_CXX_FOUND)
        list(APPEND netlore_DEPENDENCIES OpenMP::OpenMP_CXX)
    else()
        message(STATUS "netlore will run on one thread: this compiler has no OpenMP")
    endif()
endif()
