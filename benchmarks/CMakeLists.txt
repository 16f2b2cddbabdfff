add_executable(netlore-bench EXCLUDE_FROM_ALL main.cpp inputs.cpp link_jobs.cpp)
set_target_properties(netlore-bench PROPERTIES UNITY_BUILD ON)
target_link_libraries(netlore-bench PRIVATE netlore::netlore)
