cmake_minimum_required(VERSION 3.21)
project(netlore VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Missing links, vital vertices and seeds, for any Boost.Graph type")

option(NETLORE_OPENMP "Run on several threads if the compiler has OpenMP" ON)

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(Eigen3 CONFIG REQUIRED)

add_library(netlore INTERFACE)
add_library(netlore::netlore ALIAS netlore)
target_include_directories(netlore INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(netlore INTERFACE cxx_std_20)
target_link_libraries(netlore INTERFACE Boost::headers Eigen3::Eigen)
if(NETLORE_OPENMP)
    find_package(OpenMP COMPONENTS CXX)
    if(OpenMP_CXX_FOUND)
        target_link_libraries(netlore INTERFACE OpenMP::OpenMP_CXX)
    endif()
endif()

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/development.cmake)
    enable_testing()
    add_subdirectory(examples)
    add_subdirectory(benchmarks)
    add_subdirectory(tests)
endif()
