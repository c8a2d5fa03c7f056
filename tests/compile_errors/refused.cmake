# Compiles `source` with the macro `mistake`, and holds the compiler's answer to what the library promises: one error
# that matches `message`, in at most 40 lines that show `culprit`.
execute_process(COMMAND ${compiler} -std=c++20 -fsyntax-only -I${include} -D${mistake} ${source}
                OUTPUT_VARIABLE output ERROR_VARIABLE output)
message("${output}")

string(REGEX REPLACE "[][;]" " " plain "${output}")  # these would split or join the lists below
string(REGEX MATCHALL "error: " errors "${plain}")
string(REGEX MATCHALL "\n" lines "${plain}")
list(LENGTH errors error_count)
list(LENGTH lines line_count)

if(NOT error_count EQUAL 1 OR line_count GREATER 40)
    message(FATAL_ERROR "That is ${error_count} errors in ${line_count} lines")
elseif(NOT plain MATCHES "error: [^\n]*${message}")
    message(FATAL_ERROR "The error does not say: ${message}")
elseif(NOT plain MATCHES "${culprit}")
    message(FATAL_ERROR "The error does not show: ${culprit}")
endif()
