add_library(example-text STATIC format.cpp)
target_compile_options(example-text PRIVATE ${quick_to_compile})
