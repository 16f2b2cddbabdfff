# Builds the target `misuse` in BUILD, and checks for each "// expect: TEXT" in SOURCE that the
# compiler's errors hold TEXT, and that there are no others.
execute_process(COMMAND ${CMAKE_COMMAND} --build ${BUILD} --target misuse
                OUTPUT_VARIABLE log ERROR_VARIABLE log)
file(STRINGS ${SOURCE} expectations REGEX "// expect: ")
foreach(line IN LISTS expectations)
    string(REGEX REPLACE ".*// expect: " "" text "${line}")
    if(NOT log MATCHES "error[^\n]*${text}")
        message(FATAL_ERROR "No error says \"${text}\":\n${log}")
    endif()
endforeach()
string(REGEX MATCHALL " error: " errors "${log}")
list(LENGTH errors found)
list(LENGTH expectations expected)
if(NOT found EQUAL expected)
    message(FATAL_ERROR "There are ${found} errors for ${expected} misuses:\n${log}")
endif()
