// The list of topics, in the order of the help. Each line names a folder, whose topic.cpp defines `NAME_topic()`.
// The first word says what the folder's model/ defines for the commands:
//
//   IN_CPP      `NAME::experiment()`
//   IN_PYTHON   `NAME_example()`
//   BY_USER     nothing, since the user supplies the experiment
#pragma once

#define MONTY_TOPICS(IN_CPP, IN_PYTHON, BY_USER) \
  IN_CPP(doors)                                  \
  IN_PYTHON(medical_test)                        \
  IN_PYTHON(dice)                                \
  IN_PYTHON(streaks)                             \
  IN_PYTHON(birthday)                            \
  IN_PYTHON(boxes)                               \
  IN_PYTHON(prisoners)                           \
  IN_PYTHON(galton)                              \
  IN_PYTHON(ruin)                                \
  IN_CPP(pi)                                     \
  IN_CPP(rps)                                    \
  IN_CPP(buffon)                                 \
  IN_CPP(area)                                   \
  BY_USER(builder)                               \
  BY_USER(own)
