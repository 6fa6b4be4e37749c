# Keeps the translators' template in assets/ up to date with the source. It is written only when a message has changed.
file(GLOB_RECURSE worded CONFIGURE_DEPENDS src/*.cpp src/*.h src/*.ts src/*.py assets/*.py assets/*.toml)
add_custom_command(
  OUTPUT monty.pot
  COMMAND ${PROJECT_SOURCE_DIR}/scripts/extract_messages.py monty.pot
  COMMAND ${CMAKE_COMMAND} -E copy_if_different monty.pot ${PROJECT_SOURCE_DIR}/assets/messages/monty.pot
  DEPENDS scripts/extract_messages.py ${worded}
  COMMENT "Extracting the messages"
  VERBATIM)
add_custom_target(messages ALL DEPENDS monty.pot)
