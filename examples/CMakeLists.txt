foreach(source IN ITEMS quick_start own_index own_predictor compare_indices papers/li_xu_2017)
    cmake_path(GET source FILENAME name)
    add_executable(${name} ${source}.cpp)
    target_link_libraries(${name} PRIVATE netlore::netlore)
endforeach()

add_subdirectory(cli)
