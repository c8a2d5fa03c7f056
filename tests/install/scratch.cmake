# An empty folder for one test, and a way to run programs in it.
file(REMOVE_RECURSE ${scratch})
file(MAKE_DIRECTORY ${scratch})
set(elsewhere "${scratch}/my games 游戏")

# Fails the test if the command fails. What it printed is left in `output`.
function(run)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${scratch} OUTPUT_VARIABLE output ECHO_OUTPUT_VARIABLE
                    COMMAND_ERROR_IS_FATAL ANY)
    set(output "${output}" PARENT_SCOPE)
endfunction()
