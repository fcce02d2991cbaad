#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>

namespace guandu::server {

// Keeps the files that clients have sent a part of, within one bound for all. Beyond it, the
// address that holds the most loses its oldest. Used from any thread.
class UploadShelf {
 public:
  class File;

  explicit UploadShelf(std::size_t most_bytes);

  // An empty file, which stays until the result is dropped. That may be after this is.
  std::shared_ptr<File> begin(const std::string& address);
  // Nothing happens unless the file ends at `offset`.
  void append(File& file, std::size_t offset, const std::string& part);
  // Nothing unless it ends at `offset`.
  std::optional<std::string> read(const File& file, std::size_t offset) const;

 private:
  struct Shelf;
  std::shared_ptr<Shelf> shelf_;
};

}  // namespace guandu::server
