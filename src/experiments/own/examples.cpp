#include "experiments/own/model.h"

namespace monty::own {
namespace {

constexpr const char* medical_test = R"py("""You tested positive. Are you ill?"""
from random import random

ILL = 0.01          # Share who are ill
SENSITIVITY = 0.9   # The ill who test positive
FALSE_ALARM = 0.09  # The healthy who do

def trial():
    ill = random() < ILL
    chance = SENSITIVITY if ill else FALSE_ALARM
    positive = random() < chance
    if not positive:
        return None  # This trial does not count
    return ill
)py";

constexpr const char* monty_hall = R"py("""Three doors. Does switching win the car?"""
from random import randint

def trial():
    car = randint(1, 3)
    pick = randint(1, 3)
    opened = randint(1, 3)
    while opened == car or opened == pick:
        opened = randint(1, 3)
    switched = 6 - pick - opened
    return switched == car
)py";

constexpr const char* birthdays = R"py("""Do two people in the room share a birthday?"""
from random import random

PEOPLE = 23  # People in the room

def trial():
    for days_taken in range(PEOPLE):
        clash = random() < days_taken / 365
        if clash:
            return True
    return False
)py";

constexpr const char* craps = R"py("""Craps. Does the shooter win?"""
from random import randint

def roll():
    red = randint(1, 6)
    blue = randint(1, 6)
    return red + blue

def trial():
    point = roll()
    if point in (7, 11):
        return True
    if point in (2, 3, 12):
        return False
    while True:
        total = roll()
        if total == point or total == 7:
            return total == point
)py";

constexpr const char* heights = R"py("""How tall is the taller of two strangers?"""
from random import gauss

MEAN = 170.0  # Mean height in cm
SPREAD = 9.0  # Standard deviation

def trial():
    first = gauss(MEAN, SPREAD)
    second = gauss(MEAN, SPREAD)
    return max(first, second)
)py";

Settings program(const char* source) { return {{std::string(setting::source.name), source}}; }

}  // namespace

const std::vector<Preset>& examples() {
  static const std::vector<Preset> all{
      {"Two dice", "The outcome is a number.", {}},
      {"A medical test", "A trial that returns None does not count.", program(medical_test)},
      {"Three doors", "The host draws again until he finds a goat.", program(monty_hall)},
      {"Birthdays", "Change the number of people.", program(birthdays)},
      {"Craps", "The game has no last roll, and still an exact answer.", program(craps)},
      {"Heights", "A continuous draw can be simulated, but not solved.", program(heights)}};
  return all;
}

}  // namespace monty::own
