# Draws charts and networks for the program and the papers.
add_library(example-plot STATIC
    chart.cpp excerpt.cpp gnuplot.cpp graphviz.cpp layout.cpp search_chart.cpp style.cpp tool.cpp)
target_link_libraries(example-plot PUBLIC ${netlore_library} example-text)
target_compile_options(example-plot PRIVATE ${quick_to_compile})
set_target_properties(example-plot PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
