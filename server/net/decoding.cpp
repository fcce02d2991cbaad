#include "server/net/decoding.hpp"

#include <google/protobuf/stubs/logging.h>
#include <google/protobuf/util/json_util.h>
#include <spdlog/spdlog.h>

#include <mutex>

#include "server/runtime/text.hpp"

namespace guandu::net {
namespace {

// Protobuf says why a binary parse failed only in its log, which strangers must not fill.
thread_local std::string* complaints = nullptr;

void on_protobuf_log(google::protobuf::LogLevel level, const char*, int, const std::string& text) {
  if (complaints != nullptr && level != google::protobuf::LOGLEVEL_FATAL) {
    *complaints += text;
  } else {
    spdlog::error("protobuf: {}", server::printable(text));
  }
}

Decoded decode_binary(std::string_view bytes, v1::ClientMessage& message) {
  if (message.ParseFromArray(bytes.data(), static_cast<int>(bytes.size()))) return Decoded::message;
  return complaints->find("invalid UTF-8") == std::string::npos ? Decoded::garbage
                                                                : Decoded::not_utf8;
}

Decoded decode_json(std::string_view text, v1::ClientMessage& message) {
  // As in the binary form, so that a newer client's extra fields do no harm.
  google::protobuf::util::JsonParseOptions options;
  options.ignore_unknown_fields = true;
  const auto status =
      google::protobuf::util::JsonStringToMessage({text.data(), text.size()}, &message, options);
  if (status.ok()) return Decoded::message;
  // The socket has checked the bytes, but an escape can still spell half a character.
  const std::string reason(status.message());
  const bool half = reason.starts_with("Missing low surrogate") ||
                    reason.starts_with("Invalid low surrogate") ||
                    reason.starts_with("Invalid unicode code point");
  return half ? Decoded::not_utf8 : Decoded::garbage;
}

class CaughtComplaints {
 public:
  CaughtComplaints() {
    static std::once_flag installed;
    std::call_once(installed, [] { google::protobuf::SetLogHandler(on_protobuf_log); });
    complaints = &text_;
  }
  ~CaughtComplaints() { complaints = nullptr; }
  CaughtComplaints(const CaughtComplaints&) = delete;
  CaughtComplaints& operator=(const CaughtComplaints&) = delete;

 private:
  std::string text_;
};

}  // namespace

Decoded decode(std::string_view bytes, bool json, v1::ClientMessage& message) {
  CaughtComplaints caught;
  return json ? decode_json(bytes, message) : decode_binary(bytes, message);
}

}  // namespace guandu::net
