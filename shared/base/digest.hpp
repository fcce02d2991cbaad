#pragma once

#include <string>
#include <string_view>

namespace guandu {

// SHA-256 in lower-case hexadecimal.
std::string digest_of(std::string_view bytes);

}  // namespace guandu
