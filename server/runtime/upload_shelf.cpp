#include "server/runtime/upload_shelf.hpp"

#include <algorithm>
#include <list>
#include <map>
#include <mutex>
#include <string_view>

namespace guandu::server {

struct UploadShelf::Shelf {
  struct Entry {
    std::string address;
    std::string bytes;
  };

  void empty(Entry& entry) {
    held -= entry.bytes.size();
    std::string().swap(entry.bytes);
  }

  void make_room() {
    std::map<std::string_view, std::size_t> by_address;
    for (const Entry& entry : entries) by_address[entry.address] += entry.bytes.size();
    const std::string_view greediest =
        std::ranges::max_element(by_address, {}, [](const auto& sum) { return sum.second; })->first;
    empty(*std::ranges::find_if(entries, [&](const Entry& entry) {
      return entry.address == greediest && !entry.bytes.empty();
    }));
  }

  std::mutex mutex;
  // The oldest first.
  std::list<Entry> entries;
  std::size_t held = 0;
  std::size_t most = 0;
};

class UploadShelf::File {
 public:
  File(std::shared_ptr<Shelf> shelf, const std::string& address) : shelf_(std::move(shelf)) {
    const std::scoped_lock lock(shelf_->mutex);
    entry_ = shelf_->entries.insert(shelf_->entries.end(), {address});
  }
  ~File() {
    const std::scoped_lock lock(shelf_->mutex);
    shelf_->empty(*entry_);
    shelf_->entries.erase(entry_);
  }
  File(const File&) = delete;
  File& operator=(const File&) = delete;

  std::string& bytes() const { return entry_->bytes; }

 private:
  std::shared_ptr<Shelf> shelf_;
  std::list<Shelf::Entry>::iterator entry_;
};

UploadShelf::UploadShelf(std::size_t most_bytes) : shelf_(std::make_shared<Shelf>()) {
  shelf_->most = most_bytes;
}

std::shared_ptr<UploadShelf::File> UploadShelf::begin(const std::string& address) {
  return std::make_shared<File>(shelf_, address);
}

void UploadShelf::append(File& file, std::size_t offset, const std::string& part) {
  const std::scoped_lock lock(shelf_->mutex);
  if (file.bytes().size() != offset) return;
  file.bytes() += part;
  shelf_->held += part.size();
  while (shelf_->held > shelf_->most) shelf_->make_room();
}

std::optional<std::string> UploadShelf::read(const File& file, std::size_t offset) const {
  const std::scoped_lock lock(shelf_->mutex);
  return file.bytes().size() == offset ? std::optional(file.bytes()) : std::nullopt;
}

}  // namespace guandu::server
