#include "storage/stores.hpp"

#include "storage/location.hpp"
#include "storage/postgres/engine.hpp"
#include "storage/sqlite/engine.hpp"
#include "storage/writer.hpp"

namespace guandu::storage {

Stores::Stores(const std::string& location, Writer::Post post, std::size_t tail_limit,
               std::chrono::microseconds commit_window)
    : writer_([&] {
        try {
          return std::make_unique<Writer>(is_url(location) ? write_to_postgres(location)
                                                           : write_to_sqlite(location, tail_limit),
                                          std::move(post), commit_window);
        } catch (const SqlError& error) {
          throw std::runtime_error("cannot use the database " + shown(location) + ": " +
                                   error.what());
        }
      }()) {}

Stores::~Stores() = default;

std::chrono::milliseconds Stores::service_time_at_opening() const {
  return std::chrono::milliseconds(writer_->service_time_at_opening());
}

}  // namespace guandu::storage
