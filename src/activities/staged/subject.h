// What the scenes of a program share: the program, its solution as that comes, and their look.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "experiment/program/solving.h"
#include "python/python.h"
#include "stage/problem.h"
#include "stage/scene.h"

namespace monty::program {

/// A program, which is solved a slice at a time.
class Subject : public HasProblem {
 public:
  explicit Subject(const Settings& settings);
  explicit Subject(python::Experiment program);

  std::optional<python::Problem> problem() const override;

 protected:
  const python::Experiment& program() const { return program_; }
  /// The docstring's first line, or else a question about the function.
  std::string title() const;

  bool is_solving() const { return solver_.has_value(); }
  /// By default, one frame's share of the work.
  void solve_on(std::uint64_t work = 4 * python::millisecond_of_work) const;
  /// Null while the window's is being worked out. A figure waits for it, which takes about a second at most.
  const python::Solution* solution(const View& view) const;
  /// The same, but also null unless it is solved and may be shown.
  const python::Solution* answer(const View& view) const;
  /// Why there is no answer to show, in one line.
  std::string excuse(const View& view) const;

 private:
  python::Experiment program_;
  mutable std::optional<Solving> solver_;
  mutable python::Solution solution_;
};

/// Completes the description of a scene of the user's own program.
SceneKind program_scene(SceneKind kind);

/// What to say in place of a chance of 0 where some trials were too long to follow, since the outcome may be among
/// them.
std::optional<std::string> unresolved_text(const python::Solution& solution, const python::Datum& outcome);

/// True and False keep their colours everywhere, and so do the trials that do not count.
Colour Theme::*colour_for(const python::Datum& outcome);
inline Colour colour_of(const python::Datum& outcome, const Theme& theme) { return theme.*colour_for(outcome); }

/// A card with the message, and the line that it is about.
void draw_problem(Canvas& canvas, Rect area, const python::Problem& problem, Colour colour);
Heading problem_heading(const python::Problem& problem, std::string title);

/// A line of source with nothing in it that cannot be drawn, and without its indent or its comment.
std::string bare_line(std::string_view line);

}  // namespace monty::program
