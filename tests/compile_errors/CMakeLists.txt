# Without a mistake the file must compile and run, or the failures below would prove nothing.
add_executable(no_mistake mistakes.cpp)
target_link_libraries(no_mistake PRIVATE fsm)
add_test(NAME DoesCompile.NO_MISTAKE COMMAND no_mistake)

function(does_not_compile mistake message)
    add_test(NAME DoesNotCompile.${mistake}
             COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -I${PROJECT_SOURCE_DIR}/src -D${mistake}
                     ${CMAKE_CURRENT_SOURCE_DIR}/mistakes.cpp)
    set_tests_properties(DoesNotCompile.${mistake} PROPERTIES PASS_REGULAR_EXPRESSION "error[^\n]*${message}" LABELS fsm)
endfunction()

does_not_compile(UNDECLARED_TRANSITION "conver[^\n]*Broken")
does_not_compile(UNDECLARED_RESET "reset")
does_not_compile(UNLISTED_EVENT "not in the chart")
does_not_compile(DATA_WITHOUT_EQUALITY "needs its own operator==")
does_not_compile(HANDLER_WITH_WRONG_SIGNATURE "a handler is")
does_not_compile(ONLY_HANDLER_WITH_WRONG_SIGNATURE "a handler is")
does_not_compile(HOOK_WITH_WRONG_SIGNATURE "a hook is")
