#include "tests/fuzz/server/step.hpp"

#include <fmt/format.h>
#include <google/protobuf/util/json_util.h>

#include <charconv>

#include "tests/fuzz/kit/target.hpp"

namespace guandu::fuzz {

Step Step::from_line(std::string_view line) {
  if (line.size() < 2) return {};
  Step step{.digit = (static_cast<unsigned char>(line[0]) + 2) % 10};
  for (const Kind kind : {Kind::binary, Kind::wait, Kind::restart}) {
    if (line[1] == static_cast<char>(kind)) step.kind = kind;
  }
  line.remove_prefix(2);
  if (step.kind == Kind::json) step.bytes = line;
  for (; step.kind == Kind::binary && line.size() >= 2; line.remove_prefix(2)) {
    unsigned char byte = 0;
    const std::string_view digits = line.substr(0, 2);
    std::from_chars(digits.data(), digits.data() + digits.size(), byte, 16);
    step.bytes += static_cast<char>(byte);
  }
  return step;
}

Step Step::sending(int sender, Kind form, const v1::ClientMessage& message) {
  if (form == Kind::binary) return {sender, form, message.SerializeAsString()};
  Step step{sender, Kind::json};
  require(google::protobuf::util::MessageToJsonString(message, &step.bytes).ok(),
          "a message can be written as JSON");
  return step;
}

std::string Step::line() const {
  std::string text = std::to_string(digit) + static_cast<char>(kind);
  if (kind != Kind::binary) return text + bytes;
  for (const unsigned char byte : bytes) text += fmt::format("{:02x}", byte);
  return text;
}

}  // namespace guandu::fuzz
