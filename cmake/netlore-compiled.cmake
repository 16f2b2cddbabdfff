# Defines netlore::compiled, which is built only if something links it. An installed copy reads this
# too, so that the kernels get the compiler, flags and libraries of the project that uses them.
if(TARGET netlore-compiled) # another folder of the project has found the package already
    return()
endif()
block()
    get_target_property(kernels netlore::netlore HEADER_SET)
    list(FILTER kernels INCLUDE REGEX "\\.ipp$")
    add_library(netlore-compiled STATIC EXCLUDE_FROM_ALL ${kernels})
    add_library(netlore::compiled ALIAS netlore-compiled)
    target_link_libraries(netlore-compiled PUBLIC netlore::netlore)
    target_compile_definitions(netlore-compiled PUBLIC NETLORE_COMPILED)
    # Or position-independent code, which a user's shared library needs, could not inline.
    target_compile_options(netlore-compiled PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-fno-semantic-interposition>)

    # The kernels of a folder share a unit, and all units share these, so that each header is read seldom.
    target_precompile_headers(netlore-compiled PRIVATE <netlore/graph/network.hpp> <Eigen/Core>)
    foreach(kernel IN LISTS kernels)
        string(REGEX REPLACE "^.*/netlore/(linalg|.+/detail)/.+$" "\\1" folder "${kernel}")
        string(MAKE_C_IDENTIFIER "${folder}" unit)
        set_source_files_properties("${kernel}" PROPERTIES LANGUAGE CXX UNITY_GROUP ${unit})
    endforeach()
    set_target_properties(netlore-compiled PROPERTIES
        UNITY_BUILD ON UNITY_BUILD_MODE GROUP CXX_SCAN_FOR_MODULES OFF POSITION_INDEPENDENT_CODE ON)
endblock()
