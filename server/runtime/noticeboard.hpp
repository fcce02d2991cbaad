#pragma once

#include <mutex>

#include "guandu/v1/wire.pb.h"
#include "server/runtime/executor.hpp"

namespace guandu::server {

// The admins' announcement, so that signing in need not read it. Used from any thread.
class Noticeboard {
 public:
  // False if it was there already.
  bool pin(v1::Announcement announcement) {
    const std::scoped_lock lock(mutex_);
    std::swap(announcement_, announcement);
    return announcement_.SerializeAsString() != announcement.SerializeAsString();
  }

  // Empty once its time is up.
  v1::Announcement read(Milliseconds unix_time) const {
    const std::scoped_lock lock(mutex_);
    return unix_time.count() < announcement_.until_unix_ms() ? announcement_ : v1::Announcement();
  }

 private:
  mutable std::mutex mutex_;
  v1::Announcement announcement_;
};

}  // namespace guandu::server
