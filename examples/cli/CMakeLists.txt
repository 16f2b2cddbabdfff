find_package(CLI11 CONFIG QUIET)
find_package(fmt CONFIG QUIET)
find_package(nlohmann_json CONFIG QUIET)
if(NOT (CLI11_FOUND AND fmt_FOUND AND nlohmann_json_FOUND))
    message(WARNING "netlore-cli is left out: it needs CLI11, fmt and nlohmann-json. "
                    "`./run build` installs them.")
    return()
endif()

# Built as two units of about equal weight, so that the library's headers are read only twice.
add_executable(netlore-cli
    main.cpp evaluate.cpp predict.cpp table.cpp
    policy_spec.cpp predictors.cpp profile.cpp session.cpp)
target_link_libraries(netlore-cli PRIVATE
    netlore::netlore CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
target_compile_definitions(netlore-cli PRIVATE NETLORE_VERSION="${PROJECT_VERSION}")
set_target_properties(netlore-cli PROPERTIES OUTPUT_NAME netlore UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 4)
