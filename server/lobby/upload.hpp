#pragma once

#include <cstdint>
#include <string>

#include "server/runtime/session.hpp"
#include "shared/base/result.hpp"

namespace guandu::server {

// A file that comes over a socket in parts.
class Upload {
 public:
  Upload(const Session& sender, std::size_t most_bytes, v1::Error too_large)
      : sender_(sender), most_bytes_(most_bytes), too_large_(std::move(too_large)) {}

  // A part that cannot be added is dropped, which `finish` then reports.
  void add(std::uint32_t offset, const std::string& part);
  // The whole file. What came before is kept, so a last part that met a busy server can be resent.
  Result<std::string, v1::Error> finish(std::uint32_t offset, const std::string& part) const;
  void clear() { received_.reset(); }

 private:
  UploadShelf& shelf() const { return sender_.services().uploads; }

  const Session& sender_;
  std::size_t most_bytes_;
  v1::Error too_large_;
  std::shared_ptr<UploadShelf::File> received_;
};

}  // namespace guandu::server
