#include "storage/stores.hpp"

#include "storage/file_access.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {
namespace {

std::unique_ptr<Writer> open_writer(const std::string& path, Writer::Post post,
                                    std::size_t tail_limit, std::chrono::microseconds window) {
  try {
    if (const std::string obstacle = obstacle_to_database(path); !obstacle.empty())
      throw SqlError(obstacle);
    return std::make_unique<Writer>(path, std::move(post), tail_limit, window);
  } catch (const SqlError& error) {
    throw std::runtime_error("cannot use the database " + path + ": " + error.what());
  }
}

}  // namespace

Stores::Stores(const std::string& path, Writer::Post post, std::size_t tail_limit,
               std::chrono::microseconds commit_window)
    : writer_(open_writer(path, std::move(post), tail_limit, commit_window)) {}

Stores::~Stores() = default;

std::chrono::milliseconds Stores::service_time_at_opening() const {
  return std::chrono::milliseconds(writer_->service_time_at_opening());
}

}  // namespace guandu::storage
