# Builds the target `misuse` in BUILD, and checks for each "// expect: TEXT" in SOURCE that the
# compiler's errors hold TEXT.
execute_process(COMMAND ${CMAKE_COMMAND} --build ${BUILD} --target misuse
                OUTPUT_VARIABLE log ERROR_VARIABLE log)
file(STRINGS ${SOURCE} expectations REGEX "// expect: ")
foreach(line IN LISTS expectations)
    string(REGEX REPLACE ".*// expect: " "" text "${line}")
    if(NOT log MATCHES "error[^\n]*${text}")
        message(FATAL_ERROR "No error says \"${text}\":\n${log}")
    endif()
endforeach()
