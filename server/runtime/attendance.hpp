#pragma once

#include <list>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "server/runtime/executor.hpp"

namespace guandu::server {

// The sockets that have signed in, for admins to see. Used from any thread.
class Attendance {
 public:
  struct Entry {
    std::string account_id;
    std::string name;
    std::string address;
    // Empty for the lobby.
    std::string room_id;
    Milliseconds since{};
  };

  // It is listed until the result is dropped, which may be after this is.
  std::shared_ptr<void> enter(Entry entry) {
    const std::scoped_lock lock(book_->mutex);
    const auto place = book_->entries.insert(book_->entries.end(), std::move(entry));
    return {nullptr, [book = book_, place](void*) {
              const std::scoped_lock leaving(book->mutex);
              book->entries.erase(place);
            }};
  }

  std::vector<Entry> list() const {
    const std::scoped_lock lock(book_->mutex);
    return {book_->entries.begin(), book_->entries.end()};
  }

 private:
  struct Book {
    std::mutex mutex;
    std::list<Entry> entries;
  };
  std::shared_ptr<Book> book_ = std::make_shared<Book>();
};

}  // namespace guandu::server
