find_package(CLI11 CONFIG QUIET)
find_package(fmt CONFIG QUIET)
find_package(nlohmann_json CONFIG QUIET)
find_package(Boost CONFIG QUIET COMPONENTS iostreams)
find_package(Iconv QUIET)
find_package(Threads)
if(NOT (CLI11_FOUND AND fmt_FOUND AND nlohmann_json_FOUND AND TARGET Boost::iostreams AND Iconv_FOUND))
    message(WARNING "netlore-cli is left out: it needs CLI11, fmt, nlohmann-json, Boost.Iostreams and iconv. "
                    "`./run build` installs them.")
    return()
endif()

add_executable(netlore-cli)
# A few units, so that the library's headers are read only so often.
function(add_cli_unit name)
    list(TRANSFORM ARGN APPEND .cpp)
    target_sources(netlore-cli PRIVATE ${ARGN})
    set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${name})
endfunction()
add_cli_unit(shell main command_line link_options influence_options embed_options policy_spec progress_bar table
             input_file interrupt)
add_cli_unit(link embed evaluate link_input predict predictors profile relation_predictors)
add_cli_unit(influence measures models outputs rank seeds session spread)
target_link_libraries(netlore-cli PRIVATE
    ${netlore_library} CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json Boost::iostreams Iconv::Iconv
    Threads::Threads)
target_compile_definitions(netlore-cli PRIVATE NETLORE_VERSION="${PROJECT_VERSION}")
set_target_properties(netlore-cli PROPERTIES OUTPUT_NAME netlore UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
