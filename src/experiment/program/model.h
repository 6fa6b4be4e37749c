// An experiment that its user wrote in Python. Its source is a setting, so a figure or a link carries all of it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/messages.h"
#include "experiment/experiment.h"
#include "python/python.h"

namespace monty::program {

inline constexpr std::string_view first_example = R"py("""Roll two dice. Which total should you bet on?"""
from random import randint

SIDES = 6  # Sides of each die

def trial():
    red = randint(1, SIDES)
    blue = randint(1, SIDES)
    return red + blue
)py";

// These mark its title and its label. Those of the other examples are extracted from their files.
static_assert(first_example.find(translatable("Roll two dice. Which total should you bet on?")) !=
              std::string_view::npos);
static_assert(first_example.find(translatable("Sides of each die")) != std::string_view::npos);

std::string with_plain_line_ends(std::string_view text);

namespace setting {

inline constexpr Setting source{.name = "source",
                                .label = translatable("Program"),
                                .fallback = first_example,
                                .help = translatable("The text of a Python program. Naming its .py file does the same"),
                                .widget = Setting::Widget::editor,
                                .canonical = with_plain_line_ends};
inline constexpr Setting function{
    .name = "function",
    .label = translatable("Function"),
    .help =
        translatable("The function that plays one trial. Default: trial, or else the only one that needs no arguments"),
    .placeholder = "NAME"};
inline constexpr Setting trials = monty::setting::trials(translatable("Trials"), "10,000");

}  // namespace setting

/// The commands take a file in place of its name, so it is not among `experiments`.
const Experiment& experiment();

/// With its function and parameters as these settings have them. Throws `python::ProgramError`.
python::Experiment read_program(const Settings& settings);

/// After the source has changed, chooses another function if the one before is gone or none stands out.
void mend_function(Settings& settings);

/// Programs to start from.
const std::vector<Preset>& examples();

/// "trial() with SIDES = 6".
std::string describe(const python::Experiment& program);

}  // namespace monty::program
