#include "server/lobby/upload.hpp"

namespace guandu::server {

MaybeError Upload::check(std::uint32_t offset, const std::string& part) const {
  if (offset + part.size() > most_bytes_) return too_large_;
  if (offset == 0 || offset == received_.size()) return std::nullopt;
  return error_for(Refusal::bad_request, "A part of the file is missing.");
}

void Upload::add(std::uint32_t offset, const std::string& part) {
  if (offset == 0) clear();
  if (!check(offset, part)) received_ += part;
}

Result<std::string, v1::Error> Upload::finish(std::uint32_t offset, const std::string& part) const {
  if (MaybeError error = check(offset, part)) return *error;
  return offset == 0 ? part : received_ + part;
}

}  // namespace guandu::server
