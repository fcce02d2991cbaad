#include "storage/sqlite/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

#include "storage/database.hpp"

namespace guandu::storage {

// The file holds the seeds of games in play, so a new one is not for everybody to read.
FileLock::FileLock(const std::string& path)
    : descriptor_(open(path.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0640)) {
  if (descriptor_ < 0) throw SqlError(std::generic_category().message(errno));
  if (flock(descriptor_, LOCK_EX | LOCK_NB) != 0) {
    const int error = errno;
    close(descriptor_);
    throw SqlError(error == EWOULDBLOCK ? "another server is using it"
                                        : std::generic_category().message(error));
  }
}

FileLock::~FileLock() { close(descriptor_); }

}  // namespace guandu::storage
