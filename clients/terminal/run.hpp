#pragma once

#include <string>

namespace guandu::terminal {

struct Exit {
  int code = 0;
  // To print, now that the terminal is as it was.
  std::string error;
};

// Takes over the terminal until the player quits or a signal comes.
Exit run(const std::string& url, const std::string& ca_file);

}  // namespace guandu::terminal
