#include "cli/program.h"

int main(int count, char** arguments) { return monty::cli::run_program({arguments + 1, arguments + count}); }
