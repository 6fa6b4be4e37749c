// What a scene may ask to be heard. The window decides whether it is, and how it sounds.
#pragma once

namespace monty {

enum class Cue { tap, door, fanfare, bleat, chime };

}  // namespace monty
