#include "shared/pack/read/shelf.hpp"

#include "shared/content/story_script.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/read/layout.hpp"

namespace guandu::pack {
namespace {

std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (!text.substr(at).starts_with("\r\n")) plain += text[at] == '\r' ? '\n' : text[at];
  }
  return plain;
}

Document script_document(const std::string& path, std::string_view bytes) {
  const auto refused = [&](int line, std::string why) {
    Document document(path, std::nullopt, Origin::outside);
    document.report(Finding::fault, nullptr, {.line = line}, std::move(why));
    return document;
  };
  if (bytes.size() > script::max_bytes) return refused(1, "the script is larger than 64 KiB");
  const Decoded decoded = decode(bytes);
  const std::string text = with_plain_line_ends(decoded.text);
  if (decoded.fault.empty()) return {path, std::optional(Json::string(text)), Origin::outside};
  return refused(1 + static_cast<int>(std::ranges::count(text, '\n')), decoded.fault);
}

}  // namespace

Shelf::Shelf(const Files& files) : origin_(Origin::outside) {
  for (const auto& [path, bytes] : files) {
    if (!decode(path).fault.empty()) {
      if (role_of(path) != FileRole::none) {
        report(Finding::fault, path, "the file's name is not UTF-8; rename it");
      }
    } else if (!unopened_.emplace(composed(path), bytes).second) {
      report(Finding::fault, path, "another file has this name, with its accents stored otherwise");
    }
  }
}

Shelf::Shelf(const Json& pinned) : origin_(Origin::stored) {
  for (const Json& file : pinned.children) {
    opened_.try_emplace(file.key, file.key, std::optional(file), origin_);
  }
}

std::vector<std::string> Shelf::paths() const {
  std::vector<std::string> all;
  for (const auto& file : unopened_) all.push_back(file.first);
  for (const auto& file : opened_) all.push_back(file.first);
  std::sort(all.begin(), all.end());
  return all;
}

Node Shelf::open(std::string_view path) {
  if (const auto file = unopened_.find(path); file != unopened_.end()) {
    opened_.try_emplace(file->first, file->first, file->second, origin_,
                        role_of(path) == FileRole::world ? Repeats::where_read : Repeats::anywhere);
    unopened_.erase(file);
  }
  return Node(opened_.find(path)->second);
}

Node Shelf::open_script(std::string_view path) {
  if (const auto file = unopened_.find(path); file != unopened_.end()) {
    opened_.try_emplace(file->first, script_document(file->first, file->second));
    unopened_.erase(file);
  }
  return open(path);
}

void Shelf::report(Finding finding, const std::string& path, std::string message) {
  Document& remarks = remarks_.try_emplace(path, path, std::nullopt, origin_).first->second;
  remarks.report(finding, nullptr, {}, std::move(message));
}

void Shelf::warn_of_strays() {
  for (const auto& file : unopened_) {
    std::string why = why_stray(file.first);
    if (!why.empty()) report(Finding::warning, file.first, std::move(why));
  }
}

bool Shelf::has_errors() const {
  const auto is_wrong = [](const auto& file) { return file.second.has_errors(); };
  return std::ranges::any_of(opened_, is_wrong) || std::ranges::any_of(remarks_, is_wrong);
}

std::vector<Problem> Shelf::problems() const {
  ById<std::vector<Problem>> by_file;
  for (const auto* documents : {&remarks_, &opened_}) {
    for (const auto& [path, document] : *documents) {
      for (Problem& problem : document.problems()) by_file[path].push_back(std::move(problem));
    }
  }
  std::vector<Problem> all;
  for (const auto& file : by_file) all.insert(all.end(), file.second.begin(), file.second.end());
  return all;
}

std::string Shelf::canonical() const {
  std::string text;
  for (const auto& [path, document] : opened_) {
    text += text.empty() ? "" : ",";
    text += canonical_json(Json::string(path)) + ":" + canonical_json(*document.root());
  }
  return "{" + text + "}";
}

}  // namespace guandu::pack
