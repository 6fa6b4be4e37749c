// Marks whatever a student handed in, a program or what it printed. `monty check` and the window both come here.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "formats/sheets/csv.h"
#include "homework/output.h"
#include "homework/program.h"

namespace monty {

struct Marked {
  std::string file;
  Verdict verdict;                              ///< The exercise of a program is "program"
  std::vector<python::FunctionMark> functions;  ///< Only of a program
};

/// Whether the name ends in .py.
bool names_a_program(std::string_view file);
/// Whether it ends as a program's output usually does, or has no ending.
bool names_plain_text(std::string_view file);
/// Whether the text defines one of the homework's functions, however it spells it.
bool defines_homework(std::string_view text);

/// A program's text, as `decode_text` reads it. Throws `InputError`, naming the file, if it cannot be read.
std::string program_text(std::string_view file, std::string_view bytes);

/// A program is known by its name, or by defining one of the homework's functions. Takes any bytes: what cannot be read
/// is to be checked by hand, and is not an exception.
Marked mark_file(std::string file, std::string_view bytes, Spacing spacing = Spacing::exact);

/// "2 of 5 passed, 2 failed, and 1 to check by hand."
std::string marks_summary(const std::vector<Marked>& marks);

/// A row for each file. If there are programs among them, each function's exact chance has a column.
Table marks_table(const std::vector<Marked>& marks);

}  // namespace monty
