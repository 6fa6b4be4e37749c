# Writes OUTPUT, a C++ file that holds each of FILES under its own name, so the program needs nothing beside it.
set(entries "")
foreach(path IN LISTS FILES)
  get_filename_component(name "${path}" NAME)
  string(REGEX REPLACE "\\.(otf|ttf)$" "" name "${name}")
  file(READ "${path}" hex HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" escaped "${hex}")
  string(APPEND entries "      {\"${name}\", \"${escaped}\"sv},\n")
endforeach()

file(WRITE "${OUTPUT}" "#include \"core/embedded.h\"

#include <map>

std::string_view monty::embedded(std::string_view name) {
  using namespace std::string_view_literals;
  static const std::map<std::string_view, std::string_view> files{
${entries}  };
  return files.at(name);
}
")
