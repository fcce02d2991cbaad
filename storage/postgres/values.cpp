#include "storage/postgres/values.hpp"

#include <bit>
#include <charconv>
#include <memory>

#include "shared/base/lookup.hpp"
#include "storage/postgres/wording.hpp"

namespace guandu::storage {
namespace {

// The numbers of built-in types, which never change.
namespace oid {
constexpr Oid boolean = 16;
constexpr Oid bytea = 17;
constexpr Oid int8 = 20;
constexpr Oid int2 = 21;
constexpr Oid int4 = 23;
constexpr Oid text = 25;
constexpr Oid float4 = 700;
constexpr Oid float8 = 701;
constexpr Oid byteas = 1001;
constexpr Oid texts = 1009;
constexpr Oid numeric = 1700;
constexpr Oid jsonb = 3802;
}  // namespace oid

void append_big_endian(std::string& bytes, std::uint64_t number, int size) {
  for (int byte = size - 1; byte >= 0; --byte) bytes += static_cast<char>(number >> (8 * byte));
}

std::string eight_bytes_of(std::uint64_t number) {
  std::string bytes;
  append_big_endian(bytes, number, 8);
  return bytes;
}

std::string array_of(const List& list) {
  std::string bytes;
  // One dimension, with no NULL, counted from 1.
  for (const std::uint64_t field : std::initializer_list<std::uint64_t>{
           1, 0, list.of_blobs ? oid::bytea : oid::text, list.items.size(), 1}) {
    append_big_endian(bytes, field, 4);
  }
  for (const std::string_view item : list.items) {
    const std::string text = list.of_blobs ? "" : storable(item);
    const std::string_view sent = list.of_blobs ? item : text;
    append_big_endian(bytes, sent.size(), 4);
    bytes += sent;
  }
  return bytes;
}

using TypedBytes = std::pair<Oid, std::string>;

TypedBytes typed_bytes_of(const Parameter& parameter) {
  return std::visit(
      Overloaded{
          [](std::int64_t number) { return TypedBytes(oid::int8, eight_bytes_of(number)); },
          [](bool truth) { return TypedBytes(oid::boolean, std::string(1, truth ? '\1' : '\0')); },
          [](Real number) {
            return TypedBytes(oid::float8,
                              eight_bytes_of(std::bit_cast<std::uint64_t>(number.value)));
          },
          [](std::string_view text) { return TypedBytes(oid::text, storable(text)); },
          [](TextOrNull text) { return TypedBytes(oid::text, storable(text.text)); },
          [](Blob blob) { return TypedBytes(oid::bytea, blob.bytes); },
          [](const List& list) {
            return TypedBytes(list.of_blobs ? oid::byteas : oid::texts, array_of(list));
          }},
      parameter);
}

}  // namespace

EncodedParameters::EncodedParameters(std::span<const Parameter> parameters)
    : formats(parameters.size(), 1) {
  bytes.reserve(parameters.size());
  for (const Parameter& parameter : parameters) {
    auto [type, encoded] = typed_bytes_of(parameter);
    const bool null = std::holds_alternative<TextOrNull>(parameter) && encoded.empty();
    const std::string& kept = bytes.emplace_back(std::move(encoded));
    types.push_back(type);
    values.push_back(null ? nullptr : kept.data());
    lengths.push_back(static_cast<int>(kept.size()));
  }
}

std::string_view PostgresRow::spelt(int column) const {
  return {PQgetvalue(result_, row_, column),
          static_cast<std::size_t>(PQgetlength(result_, row_, column))};
}

Row::Kind PostgresRow::kind(int column) const {
  if (PQgetisnull(result_, row_, column) != 0) return Kind::null;
  switch (PQftype(result_, column)) {
    case oid::boolean:
    case oid::int2:
    case oid::int4:
    case oid::int8: return Kind::integer;
    case oid::float4:
    case oid::float8: return Kind::real;
    case oid::numeric:
      return std::to_string(integer(column)) == spelt(column) ? Kind::integer : Kind::real;
    case oid::bytea: return Kind::blob;
    case oid::jsonb: return Kind::json;
    default: return Kind::text;
  }
}

std::int64_t PostgresRow::integer(int column) const {
  const std::string_view text = spelt(column);
  std::int64_t number = text == "t" ? 1 : 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

double PostgresRow::real(int column) const {
  const std::string_view text = spelt(column);
  double number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

std::string_view PostgresRow::view(int column) const {
  if (PQftype(result_, column) != oid::bytea) return spelt(column);
  const auto [blob, is_new] = blobs_.try_emplace(column);
  if (is_new) {
    std::size_t size = 0;
    const std::unique_ptr<unsigned char, decltype(&PQfreemem)> bytes(
        PQunescapeBytea(reinterpret_cast<const unsigned char*>(PQgetvalue(result_, row_, column)),
                        &size),
        PQfreemem);
    if (!bytes) throw std::bad_alloc();
    blob->second.assign(reinterpret_cast<const char*>(bytes.get()), size);
  }
  return blob->second;
}

}  // namespace guandu::storage
