// The files that tests/release/record leaves for a release.
#pragma once

#include <nlohmann/json.hpp>

#include <filesystem>
#include <string>
#include <vector>

#include "tests/support/files.hpp"

namespace guandu::test {

inline const std::string binary_subprotocol = "guandu.v1";
inline const std::string json_subprotocol = "guandu.v1.json";

std::vector<std::string> recorded_releases();
std::filesystem::path fixtures_of(const std::string& release);

// With gzip.
void write_packed(const std::filesystem::path& file, const std::string& bytes);
std::string read_packed(const std::filesystem::path& file);
nlohmann::json read_packed_json(const std::filesystem::path& file);

// Writes out the pack that a release's games were played on, and gives the flag's value for it.
std::string unpack_content(const std::filesystem::path& fixtures, const TempDir& into);

std::string to_hex(const std::string& bytes);
std::string from_hex(const std::string& text);

}  // namespace guandu::test
