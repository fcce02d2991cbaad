#include "tests/clients/support/command.hpp"

#include <sys/wait.h>

#include <cstdio>
#include <stdexcept>

namespace guandu::test {

std::string shell_line(const Words& words) {
  std::string line;
  for (const std::string& word : words) {
    line += " '";
    for (const char letter : word) line += letter == '\'' ? "'\\''" : std::string(1, letter);
    line += '\'';
  }
  return line;
}

Finished run_program(const Words& words) {
  FILE* pipe = popen((shell_line(words) + " </dev/null 2>&1").c_str(), "re");
  if (!pipe) throw std::runtime_error("cannot run " + words.front());
  Finished finished;
  for (int letter = 0; (letter = std::fgetc(pipe)) != EOF;)
    finished.out += static_cast<char>(letter);
  const int status = pclose(pipe);
  finished.code = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
  return finished;
}

std::string output_of(const Words& words) {
  const Finished finished = run_program(words);
  if (finished.code != 0) throw std::runtime_error(shell_line(words) + " failed:\n" + finished.out);
  return finished.out;
}

}  // namespace guandu::test
