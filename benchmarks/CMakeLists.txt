file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(netlore-bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(netlore-bench PRIVATE ${netlore_library})
set_target_properties(netlore-bench PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 3)
