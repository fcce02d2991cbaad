#include "tests/release/kit/fixture.hpp"

#include <boost/algorithm/hex.hpp>
#include <google/protobuf/io/coded_stream.h>
#include <google/protobuf/io/gzip_stream.h>
#include <google/protobuf/io/zero_copy_stream_impl_lite.h>

#include <algorithm>
#include <stdexcept>

namespace guandu::test {

namespace io = google::protobuf::io;

std::filesystem::path fixtures_of(const std::string& release) {
  return source_path("tests/release/fixtures") / release;
}

std::vector<std::string> recorded_releases() {
  std::vector<std::string> releases;
  for (const auto& entry : std::filesystem::directory_iterator(fixtures_of("")))
    releases.push_back(entry.path().filename());
  std::ranges::sort(releases);
  return releases;
}

void write_packed(const std::filesystem::path& file, const std::string& bytes) {
  std::string packed;
  {
    io::StringOutputStream output(&packed);
    io::GzipOutputStream gzip(&output);
    io::CodedOutputStream(&gzip).WriteString(bytes);
  }
  write_file(file, packed);
}

std::string read_packed(const std::filesystem::path& file) {
  const std::string packed = read_file(file);
  io::ArrayInputStream input(packed.data(), static_cast<int>(packed.size()));
  io::GzipInputStream gzip(&input);
  std::string bytes;
  const void* part = nullptr;
  for (int size = 0; gzip.Next(&part, &size);) bytes.append(static_cast<const char*>(part), size);
  if (bytes.empty()) throw std::runtime_error("cannot unpack " + file.string());
  return bytes;
}

nlohmann::json read_packed_json(const std::filesystem::path& file) {
  return nlohmann::json::parse(read_packed(file));
}

std::string unpack_content(const std::filesystem::path& fixtures, const TempDir& into) {
  const nlohmann::json files = read_packed_json(fixtures / "content.json.gz");
  for (const auto& [path, text] : files.items())
    write_file(into.path() / path, text.get<std::string>());
  return into.path();
}

std::string to_hex(const std::string& bytes) { return boost::algorithm::hex(bytes); }

std::string from_hex(const std::string& text) { return boost::algorithm::unhex(text); }

}  // namespace guandu::test
