// Where packs and the web client come from: a folder, or the binary itself.
#pragma once

#include <string>

#include "shared/pack/load.hpp"

namespace guandu::cli {

// Throws std::runtime_error if a file cannot be read, or is a link out of the folder.
pack::Files read_pack_folder(const std::string& folder);

// An empty `folder` means the shipped pack.
pack::Files pack_files(const std::string& folder);
// Loads those files. Prints the problems on standard error, and throws
// std::runtime_error if any is an error.
pack::Loaded load_content(const std::string& folder);

// An empty `folder` means the built-in client.
pack::Files web_client(const std::string& folder);

// With `folder` in front of the file, so that editors and terminals can follow it.
std::string describe_in(const std::string& folder, pack::Problem problem);

}  // namespace guandu::cli
