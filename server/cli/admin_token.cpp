#include "server/cli/admin_token.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <stdexcept>

namespace guandu::cli {
namespace {

constexpr std::size_t longest_token = 512;

}  // namespace

std::string fault_in_token(const std::string& token) {
  const bool visible =
      std::ranges::all_of(token, [](char letter) { return letter > ' ' && letter <= '~'; });
  return visible && !token.empty() && token.size() <= longest_token
             ? ""
             : "a token is 1 to 512 ASCII characters, without spaces";
}

std::string read_token_file(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw std::runtime_error("cannot read " + path);
  std::array<char, longest_token + 3> line{};
  file.get(line.data(), line.size());
  std::string token = line.data();
  if (token.ends_with('\r')) token.pop_back();
  if (const std::string fault = fault_in_token(token); !fault.empty())
    throw std::runtime_error(path + ": " + fault);
  return token;
}

}  // namespace guandu::cli
