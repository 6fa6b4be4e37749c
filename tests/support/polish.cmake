set(polish ${PROJECT_SOURCE_DIR}/tests/data/polish.po)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${polish})
execute_process(COMMAND msgfmt -o ${CMAKE_CURRENT_BINARY_DIR}/polish.mo ${polish} COMMAND_ERROR_IS_FATAL ANY)
