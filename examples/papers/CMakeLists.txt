add_library(example-papers STATIC shared/arguments.cpp shared/networks.cpp shared/tables.cpp)
target_link_libraries(example-papers PUBLIC example-plot)
target_compile_options(example-papers PRIVATE ${quick_to_compile})
set_target_properties(example-papers PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)

add_example_programs(example-papers)
