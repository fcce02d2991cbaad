#include "shared/pack/json/unicode.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>

namespace guandu::pack {
namespace {

using namespace std::string_view_literals;

struct WideEncoding {
  std::string_view mark;
  bool big_endian = false;
};

// UTF-32 comes first, because its little-endian mark begins with that of UTF-16.
constexpr std::array<WideEncoding, 4> wide_encodings{{
    {"\xFF\xFE\0\0"sv, false},
    {"\0\0\xFE\xFF"sv, true},
    {"\xFF\xFE"sv, false},
    {"\xFE\xFF"sv, true},
}};

const utf8proc_uint8_t* as_bytes(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

// Negative if the bytes run out.
std::int64_t take_code_unit(std::string_view& bytes, const WideEncoding& encoding) {
  const std::size_t width = encoding.mark.size();
  if (bytes.size() < width) return -1;
  std::int64_t unit = 0;
  for (std::size_t i = 0; i < width; ++i) {
    unit = (unit << 8) | static_cast<unsigned char>(bytes[encoding.big_endian ? i : width - 1 - i]);
  }
  bytes.remove_prefix(width);
  return unit;
}

Decoded decode_wide(std::string_view bytes, const WideEncoding& encoding) {
  Decoded decoded;
  while (!bytes.empty()) {
    std::int64_t point = take_code_unit(bytes, encoding);
    if (point >= 0xD800 && point < 0xDC00) {
      const std::int64_t low = take_code_unit(bytes, encoding) - 0xDC00;
      point = low >= 0 && low < 0x400 ? 0x10000 + ((point - 0xD800) << 10) + low : -1;
    }
    if (point <= 0 || point > 0x10FFFF || (point >= 0xDC00 && point < 0xE000)) {
      decoded.fault = fmt::format("the UTF-{} text is damaged here; save the file again as UTF-8",
                                  8 * encoding.mark.size());
      break;
    }
    append_code_point(decoded.text, static_cast<int>(point));
  }
  return decoded;
}

std::string mapped(std::string_view text, int options) {
  // Putting accents in order takes the square of their number, and no id or path is this long.
  constexpr std::size_t longest_mapped = 1024;
  if (text.size() > longest_mapped) return std::string(text);
  utf8proc_uint8_t* result = nullptr;
  const auto size = utf8proc_map(as_bytes(text), static_cast<utf8proc_ssize_t>(text.size()),
                                 &result, static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(result, std::free);
  if (size < 0) return std::string(text);
  return {reinterpret_cast<const char*>(result), static_cast<std::size_t>(size)};
}

}  // namespace

Decoded decode(std::string_view bytes) {
  for (const WideEncoding& encoding : wide_encodings) {
    if (bytes.starts_with(encoding.mark)) {
      return decode_wide(bytes.substr(encoding.mark.size()), encoding);
    }
  }
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
  for (std::size_t at = 0; at < bytes.size();) {
    const CodePoint point = first_code_point(bytes.substr(at));
    if (point.value <= 0) {
      return {std::string(bytes.substr(0, at)),
              point.value == 0
                  ? "the file holds a zero byte, so it is binary, or UTF-16 without a byte-order "
                    "mark; save it as UTF-8"
                  : fmt::format("the byte {} is not UTF-8, so the file is in another encoding, "
                                "such as Windows-1252 or GBK; save it as UTF-8",
                                printable(bytes.substr(at, 1)))};
    }
    at += point.bytes;
  }
  return {std::string(bytes), {}};
}

CodePoint first_code_point(std::string_view text) {
  utf8proc_int32_t value = -1;
  const auto size =
      utf8proc_iterate(as_bytes(text), static_cast<utf8proc_ssize_t>(text.size()), &value);
  return size > 0 ? CodePoint{value, static_cast<std::size_t>(size)} : CodePoint{};
}

void append_code_point(std::string& text, int code_point) {
  std::array<utf8proc_uint8_t, 4> bytes{};
  text.append(bytes.begin(), bytes.begin() + utf8proc_encode_char(code_point, bytes.data()));
}

bool is_blank(int code_point) {
  return (code_point >= '\t' && code_point <= '\r') || code_point == 0x200B ||
         code_point == 0xFEFF ||
         (code_point > 0 && utf8proc_category(code_point) == UTF8PROC_CATEGORY_ZS);
}

bool is_control(int code_point) {
  // The two ranges hold the line separators and the marks that reverse the direction of text.
  return utf8proc_category(code_point) == UTF8PROC_CATEGORY_CC ||
         (code_point >= 0x2028 && code_point <= 0x202E) ||
         (code_point >= 0x2066 && code_point <= 0x2069);
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  utf8proc_int32_t state = 0;
  int previous = 0;
  std::size_t start = 0;
  for (std::size_t at = 0; at < text.size();) {
    const CodePoint point = first_code_point(text.substr(at));
    if (at > 0 && utf8proc_grapheme_break_stateful(previous, point.value, &state)) {
      characters.push_back(text.substr(start, at - start));
      start = at;
    }
    previous = point.value;
    at += point.bytes;
  }
  if (!text.empty()) characters.push_back(text.substr(start));
  return characters;
}

std::string composed(std::string_view text) {
  return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE);
}

std::string folded(std::string_view text) {
  return mapped(text, UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD |
                          UTF8PROC_IGNORE);
}

std::string printable(std::string_view text) {
  std::string shown;
  while (!text.empty()) {
    const CodePoint point = first_code_point(text);
    if (point.value < 0) {
      shown += fmt::format("\\x{:02X}", static_cast<unsigned char>(text[0]));
    } else if (is_control(point.value) || (point.value != ' ' && is_blank(point.value))) {
      shown += fmt::format("\\u{:04X}", point.value);
    } else {
      shown += text.substr(0, point.bytes);
    }
    text.remove_prefix(point.bytes);
  }
  return shown;
}

std::string ticked(std::string_view text) {
  constexpr std::size_t longest = 100;
  std::size_t end = 0;
  while (end < text.size() && end < longest) end += first_code_point(text.substr(end)).bytes;
  return "`" + printable(text.substr(0, end)) + (end < text.size() ? "...`" : "`");
}

}  // namespace guandu::pack
