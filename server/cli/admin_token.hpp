#pragma once

#include <string>

namespace guandu::cli {

// Empty if the token can travel in a header. Otherwise why not, without repeating it.
std::string fault_in_token(const std::string& token);

// The file's first line. Throws std::runtime_error if that is no token.
std::string read_token_file(const std::string& path);

}  // namespace guandu::cli
