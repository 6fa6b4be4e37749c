// The names of the files that the window keeps and a backup carries. docs/formats.md says what each holds.
#pragma once

#include <array>

namespace monty::kept_name {

inline constexpr const char* preferences = "settings.json";
inline constexpr const char* lessons = "lessons.json";
inline constexpr const char* marks = "marks.json";
inline constexpr const char* latest_draft = "own.py";
inline constexpr const char* earlier_drafts = "own-earlier.json";
inline constexpr const char* classes = "classes.json";

/// These follow a day's prefix. The doors' table has the bare stem, and any other adds a hyphen and its name.
inline constexpr const char* votes = "votes.json";
inline constexpr const char* table_stem = "class";

/// These start a name, which ends in ".json".
inline constexpr const char* replies = "replies-";
inline constexpr const char* former_replies = "answers-";
inline constexpr const char* gradebook = "gradebook-";

/// In the order of `PictureRole`. Each has a ".picture" and a ".json".
inline constexpr std::array<const char*, 3> picture_stems{"doors", "goat", "car"};

}  // namespace monty::kept_name
