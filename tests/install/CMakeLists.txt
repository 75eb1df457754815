# These take the tarball of this build, so they compile only the examples.
set(prefix ${CMAKE_CURRENT_BINARY_DIR}/prefix)
set(unpack ${CMAKE_CURRENT_SOURCE_DIR}/unpack.sh)
add_test(NAME installed_unpack COMMAND ${unpack} ${PROJECT_BINARY_DIR} ${prefix})
add_test(NAME installed_remove COMMAND ${unpack} ${prefix})
set_tests_properties(installed_unpack PROPERTIES FIXTURES_SETUP installed)
set_tests_properties(installed_remove PROPERTIES FIXTURES_CLEANUP installed)

foreach(part examples exports plugin product)
    add_test(NAME installed_${part}_test COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${part}.sh ${prefix})
    set_tests_properties(installed_${part}_test PROPERTIES FIXTURES_REQUIRED installed TIMEOUT 300
        ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER} ${CMAKE_CXX_COMPILER_ARG1};Qt6_DIR=${Qt6_DIR}")
endforeach()
