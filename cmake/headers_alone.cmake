# Compiles each header as a translation unit of its own: `cmake --build DIR --target netlore-headers`.
set(library_folder ${PROJECT_SOURCE_DIR}/include/netlore)
file(GLOB_RECURSE all_headers CONFIGURE_DEPENDS RELATIVE ${library_folder} ${library_folder}/*.[hi]pp)
add_custom_target(netlore-headers)

function(check_headers name)
    add_library(${name} OBJECT EXCLUDE_FROM_ALL)
    foreach(header IN LISTS ARGN)
        set(unit ${PROJECT_BINARY_DIR}/headers/${header}.cpp)
        file(CONFIGURE OUTPUT ${unit} CONTENT "#include <netlore/${header}>\n")
        target_sources(${name} PRIVATE ${unit})
    endforeach()
    target_link_libraries(${name} PRIVATE netlore::netlore)
    target_compile_options(${name} PRIVATE -O0 -Werror)
    set_target_properties(${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
    add_dependencies(netlore-headers ${name})
endfunction()

# The headers that include `shared`, directly or not, even with NETLORE_COMPILED.
function(headers_that_bring_in shared result)
    set(others ${all_headers})
    set(found "")
    set(reached ${shared})
    while(reached)
        list(APPEND found ${reached})
        list(REMOVE_ITEM others ${reached})
        list(FILTER reached EXCLUDE REGEX "\\.ipp$")
        list(JOIN reached "|" pattern)
        set(reached "")
        foreach(header IN LISTS others)
            file(STRINGS ${library_folder}/${header} line REGEX "^#include <netlore/(${pattern})>")
            if(line)
                list(APPEND reached ${header})
            endif()
        endforeach()
    endwhile()
    set(${result} ${found} PARENT_SCOPE)
endfunction()

# Every header and kernel file is checked with NETLORE_COMPILED, which brings in the least.
# Most of the time goes into what many headers include, the largest first here. Each is precompiled
# only for the headers that bring it in, so that it hides no missing include.
set(remaining ${all_headers})
foreach(shared IN ITEMS link/concepts graph/network graph/bare_network graph/concepts link/detail/scorer
                        graph/detail/topology numeric/detail/small_product graph/detail/ids io/detail/text/text
                        support/detail/fail support/error)
    headers_that_bring_in(${shared}.hpp users)
    set(group ${remaining})
    list(REMOVE_ITEM remaining ${users})
    list(REMOVE_ITEM group ${remaining})
    string(MAKE_C_IDENTIFIER headers-${shared} name)
    check_headers(${name} ${group})
    target_compile_definitions(${name} PRIVATE NETLORE_COMPILED)
    target_precompile_headers(${name} PRIVATE <netlore/${shared}.hpp>)
endforeach()
check_headers(headers_others ${remaining})
target_compile_definitions(headers_others PRIVATE NETLORE_COMPILED)

# Without it each header brings its kernels along. The layering test holds that this makes no cycle
# of includes, so the header of each folder stands for the rest.
file(GLOB folder_headers CONFIGURE_DEPENDS RELATIVE ${library_folder} ${library_folder}/*.hpp)
check_headers(headers_with_kernels ${folder_headers})
