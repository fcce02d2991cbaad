#pragma once

#include <string>

namespace guandu::cli {

struct EventsEvalOptions {};

// Answers each line of standard input. A line's error is its answer, and no failure of the command.
int run_events_eval(const EventsEvalOptions& options);

struct EventsCheckOptions {
  std::string file;
  std::string data;
  std::string world_id;
  bool json = false;
};

int run_events_check(const EventsCheckOptions& options);

}  // namespace guandu::cli
