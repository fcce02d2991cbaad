// Values on their way to PostgreSQL and back. Private to storage.
#pragma once

#include <libpq-fe.h>

#include <map>

#include "storage/database.hpp"

namespace guandu::storage {

// As libpq takes them, all in binary.
struct EncodedParameters {
  explicit EncodedParameters(std::span<const Parameter> parameters);
  EncodedParameters(const EncodedParameters&) = delete;
  EncodedParameters& operator=(const EncodedParameters&) = delete;

  int count() const { return static_cast<int>(values.size()); }

  std::vector<std::string> bytes;
  std::vector<Oid> types;
  std::vector<const char*> values;
  std::vector<int> lengths;
  std::vector<int> formats;
};

// Of a result in text.
class PostgresRow final : public Row {
 public:
  PostgresRow(const PGresult* result, int row) : result_(result), row_(row) {}

  int size() const override { return PQnfields(result_); }
  Kind kind(int column) const override;
  std::int64_t integer(int column) const override;
  double real(int column) const override;
  std::string_view view(int column) const override;

 private:
  std::string_view spelt(int column) const;

  const PGresult* result_;
  int row_;
  mutable std::map<int, std::string> blobs_;
};

}  // namespace guandu::storage
