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

# The sources form three units, so that each heavy header is read once. Each unit is optimised only
# as far as its work needs.
function(add_cli_unit name kind)
    list(TRANSFORM ARGN APPEND .cpp)
    add_library(${name} ${kind} ${ARGN})
    target_link_libraries(${name} PUBLIC ${netlore_library} example-plot)
    set_target_properties(${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Parsing the arguments takes no time to run, but CLI11 takes long to optimise.
add_cli_unit(netlore-cli-parser STATIC main command_line link_options influence_options embed_options)
target_link_libraries(netlore-cli-parser PUBLIC CLI11::CLI11)
target_compile_definitions(netlore-cli-parser PUBLIC NETLORE_VERSION="${PROJECT_VERSION}")
target_compile_options(netlore-cli-parser PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)

# The commands leave their work to the kernels.
add_cli_unit(netlore-cli-commands OBJECT
    embed evaluate link_input load measures models network_outputs outputs policy_spec predict profile
    rank relation_predictors seeds spread)
target_compile_options(netlore-cli-commands PRIVATE ${quick_to_compile})

# These hold loops over every byte read and every row written, and the formulas of the local indices.
add_executable(netlore-cli display_width.cpp input_file.cpp interrupt.cpp predictors.cpp progress_bar.cpp table.cpp)
set_target_properties(netlore-cli PROPERTIES OUTPUT_NAME netlore UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# The linker keeps the first copy of an inline function, so the unoptimised parser comes after the kernels.
target_link_libraries(netlore-cli PRIVATE
    ${netlore_library} netlore-cli-commands netlore-cli-parser nlohmann_json::nlohmann_json Boost::iostreams
    Iconv::Iconv Threads::Threads)
