find_package(CLI11 CONFIG QUIET)
find_package(nlohmann_json CONFIG QUIET)
find_package(Boost CONFIG QUIET COMPONENTS iostreams)
find_package(Iconv QUIET)
find_package(Threads)
if(NOT (CLI11_FOUND AND nlohmann_json_FOUND AND TARGET Boost::iostreams AND Iconv_FOUND))
    message(WARNING "netlore-cli is left out: it needs CLI11, nlohmann-json, Boost.Iostreams and iconv. "
                    "`./run build` installs them.")
    return()
endif()

# Parsing the arguments takes no time to run, but CLI11 takes long to optimise.
add_library(netlore-cli-parser STATIC
    main.cpp command_line.cpp link_options.cpp influence_options.cpp embed_options.cpp)
target_link_libraries(netlore-cli-parser PUBLIC ${netlore_library} example-text CLI11::CLI11)
target_compile_definitions(netlore-cli-parser PUBLIC NETLORE_VERSION="${PROJECT_VERSION}")
target_compile_options(netlore-cli-parser PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
set_target_properties(netlore-cli-parser PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_executable(netlore-cli)
# The sources form few units, so that each heavy header is read once.
function(add_cli_unit name)
    list(TRANSFORM ARGN APPEND .cpp)
    target_sources(netlore-cli PRIVATE ${ARGN})
    set_source_files_properties(${ARGN} PROPERTIES UNITY_GROUP ${name})
endfunction()
add_cli_unit(streams display_width input_file interrupt progress_bar table)
add_cli_unit(commands embed evaluate link_input load measures models network_outputs outputs policy_spec predict
             predictors profile rank relation_predictors seeds spread)
# The linker keeps the first copy of an inline function, so the unoptimised parser comes after the kernels.
target_link_libraries(netlore-cli PRIVATE
    ${netlore_library} netlore-cli-parser example-plot nlohmann_json::nlohmann_json Boost::iostreams
    Iconv::Iconv Threads::Threads)
target_compile_options(netlore-cli PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-O2>)
set_target_properties(netlore-cli PROPERTIES OUTPUT_NAME netlore UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
