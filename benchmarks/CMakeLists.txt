add_executable(netlore-bench EXCLUDE_FROM_ALL main.cpp inputs.cpp link_jobs.cpp)
target_link_libraries(netlore-bench PRIVATE netlore::netlore)
