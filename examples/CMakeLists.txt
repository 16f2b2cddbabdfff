foreach(name IN ITEMS quick_start own_index own_predictor compare_indices)
    add_executable(${name} ${name}.cpp)
    target_link_libraries(${name} PRIVATE netlore::netlore)
endforeach()

add_subdirectory(cli)
