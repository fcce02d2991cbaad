#include <csignal>

#include "server/cli/command_line.hpp"

int main(int argc, char** argv) {
  // A write past the limit on a file's size then fails like one to a full disk.
  std::signal(SIGXFSZ, SIG_IGN);
  return guandu::cli::run(argc, argv);
}
