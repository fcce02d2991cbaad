#include "clients/terminal/token_file.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <string_view>
#include <system_error>

namespace guandu::terminal {
namespace {

std::filesystem::path config_folder() {
  const char* chosen = std::getenv("XDG_CONFIG_HOME");
  if (chosen && *chosen == '/') return chosen;
  const char* home = std::getenv("HOME");
  return home && *home ? std::filesystem::path(home) / ".config" : "";
}

// No two addresses share a name, so no server is shown another's token.
std::string file_name_for(const std::string& url) {
  constexpr std::string_view kept = "abcdefghijklmnopqrstuvwxyz0123456789.-";
  std::string name;
  for (const char letter : url) {
    name += kept.find(letter) == std::string_view::npos ? fmt::format("%{:02X}", letter & 0xff)
                                                        : std::string(1, letter);
  }
  return name;
}

}  // namespace

TokenFile::TokenFile(const std::string& socket_url) {
  const std::filesystem::path folder = config_folder();
  if (!folder.empty()) path_ = folder / "guandu" / "tokens" / file_name_for(socket_url);
}

std::string TokenFile::read() const {
  std::string token;
  std::ifstream(path_) >> token;
  return token;
}

std::string TokenFile::write(const std::string& token) const {
  if (path_.empty()) return "neither HOME nor XDG_CONFIG_HOME is set";
  std::error_code error;
  std::filesystem::create_directories(path_.parent_path(), error);
  if (error) return path_.parent_path().string() + ": " + error.message();

  // mkstemp gives mode 600 from the start, and renaming never leaves half a token.
  std::string draft = path_.string() + ".XXXXXX";
  const int file = mkstemp(draft.data());
  const bool written = file >= 0 &&
                       ::write(file, token.data(), token.size()) == std::ssize(token) &&
                       fsync(file) == 0 && rename(draft.c_str(), path_.c_str()) == 0;
  const int cause = errno;
  if (file >= 0) close(file);
  if (written) return "";
  if (file >= 0) unlink(draft.c_str());
  return path_.string() + ": " + std::generic_category().message(cause);
}

void TokenFile::remove() const {
  std::error_code ignored;
  std::filesystem::remove(path_, ignored);
}

}  // namespace guandu::terminal
