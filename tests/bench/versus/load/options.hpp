#pragma once

#include <optional>
#include <string>

namespace guandu::bench {

struct Options {
  std::string guandu;
  std::string node = "node";
  // The script of the Colyseus server; empty to measure Guandu alone.
  std::string colyseus;
  // Another build of Guandu, which then takes Colyseus's place in `moves`.
  std::string against;
  // Where databases are made.
  std::string folder;
  // A shell command that is given the server's process id, and runs while it is measured.
  std::string attach;
  // Each scenario has defaults of its own for these two.
  std::optional<int> size;
  std::optional<double> seconds;
  int runs = 5;
  int server_core = 0;
};

}  // namespace guandu::bench
