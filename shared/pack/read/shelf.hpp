#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/pack/json/node.hpp"
#include "shared/pack/load.hpp"

namespace guandu::pack {

// A pack's files by path. Each is parsed when it is first opened.
class Shelf {
 public:
  // Keeps views of `files`.
  explicit Shelf(const Files& files);
  // From what `canonical` gave.
  explicit Shelf(const Json& pinned);

  bool is_pinned() const { return origin_ == Origin::stored; }
  bool has(std::string_view path) const {
    return unopened_.contains(path) || opened_.contains(path);
  }
  std::vector<std::string> paths() const;
  // The caller has checked that it is there.
  Node open(std::string_view path);
  // Likewise, for a file that is not JSON: its tree is its text, with `\n` for line ends.
  Node open_script(std::string_view path);
  // About a file or folder as a whole, which need not exist.
  void report(Finding finding, const std::string& path, std::string message);
  void warn_of_strays();

  bool has_errors() const;
  std::vector<Problem> problems() const;
  // Every opened file, as one JSON text.
  std::string canonical() const;

 private:
  Origin origin_;
  ById<std::string_view> unopened_;
  ById<Document> opened_;
  ById<Document> remarks_;
};

}  // namespace guandu::pack
