#pragma once

#include <string>

namespace guandu::storage {

// Keeps other servers off a database file, by whatever name they know it, until this process ends
// in any way. It is an flock, which SQLite's own locks neither see nor disturb.
//
// Closing any descriptor of a file drops SQLite's locks on it, so this must outlive the connection.
class FileLock {
 public:
  // Makes the file if it is missing. Throws SqlError.
  explicit FileLock(const std::string& path);
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  int descriptor_;
};

}  // namespace guandu::storage
