#pragma once

#include <filesystem>
#include <string>

namespace guandu::terminal {

// Where one server's token is kept between runs, for the user's eyes alone.
class TokenFile {
 public:
  // In the user's configuration folder.
  explicit TokenFile(const std::string& socket_url);

  // Empty if there is none.
  std::string read() const;
  // Returns what went wrong, or nothing.
  std::string write(const std::string& token) const;
  void remove() const;

 private:
  // Empty for a user without a home.
  std::filesystem::path path_;
};

}  // namespace guandu::terminal
