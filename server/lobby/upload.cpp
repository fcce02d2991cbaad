#include "server/lobby/upload.hpp"

namespace guandu::server {

void Upload::add(std::uint32_t offset, const std::string& part) {
  if (offset == 0) received_ = shelf().begin(sender_.peer().address);
  if (received_ && offset + part.size() <= most_bytes_) shelf().append(*received_, offset, part);
}

Result<std::string, v1::Error> Upload::finish(std::uint32_t offset, const std::string& part) const {
  if (offset + part.size() > most_bytes_) return too_large_;
  if (offset == 0) return part;
  std::optional<std::string> before = received_ ? shelf().read(*received_, offset) : std::nullopt;
  if (!before) return error_for(Refusal::bad_request, "A part of the file is missing.");
  return std::move(*before) + part;
}

}  // namespace guandu::server
