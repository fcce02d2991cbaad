// Typed reading of a Document. A wrong value is reported and read as nothing, and everything
// beneath nothing is silently nothing too, so one slip gives one message.
#pragma once

#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/pack/json/document.hpp"
#include "shared/pack/json/spelling.hpp"

namespace guandu::pack {

// The keys that one kind of object may have. The schemas define it under the same name.
struct Shape {
  struct Nest {
    std::string_view key;
    const Shape* shape = nullptr;
  };
  struct Stray {
    std::string_view key;
    std::string_view advice;
  };

  std::string_view name;
  Names keys;
  // The members that are objects, whose keys may have been written one level too high.
  std::vector<Nest> nests;
  // Keys from further away that people expect to work here.
  std::vector<Stray> strays;
  // Of another game's format, whose other keys are passed over. Its file is opened with
  // Repeats::where_read.
  bool foreign = false;
};

using Keys = std::initializer_list<std::string_view>;

// The keys of one object that have an error. Later checks go on with the other keys.
struct Doubts {
  Names keys;

  bool spare(Keys needed) const;
};

class Object;

class Node {
 public:
  explicit Node(Document& document) : document_(&document), json_(document.root()) {}

  // False if the value is left out or null.
  explicit operator bool() const { return json_ != nullptr && json_->kind != Json::Kind::null; }
  bool is(Json::Kind kind) const { return json_ != nullptr && json_->kind == kind; }
  // Null, or an empty text, list or object.
  bool is_empty() const;
  // Whether no error has been reported in this value, nor for its being left out.
  bool is_sound() const;
  const Json& json() const { return *json_; }
  const std::string& key() const { return json_->key; }
  int line() const { return json_ == nullptr ? 1 : json_->at.line; }
  Document& document() const { return *document_; }

  // See Finding. A value that is left out is reported at the object that lacks it.
  void fault(std::string message) const { report(Finding::fault, std::move(message)); }
  void mistake(std::string message) const { report(Finding::mistake, std::move(message)); }
  void warn(std::string message) const { report(Finding::warning, std::move(message)); }
  void report(Finding finding, std::string message) const;
  void report_key(Finding finding, std::string message) const;
  void report_unknown(Finding finding, std::string_view what, std::string_view name,
                      const Names& known) const;
  void expected(std::string_view what) const;

  // Reports a value that is left out or null.
  Node required() const;
  // A value of this file that is not there, and that nothing is reported about.
  Node nothing() const { return {document_, nullptr}; }

  // Reports a list or object from outside that is larger than this, and reads it as nothing.
  Node at_most(std::size_t count) const;

  std::optional<bool> boolean() const;
  std::optional<int> integer(int min, int max) const;
  std::optional<std::string> text() const;
  // Text that is not blank.
  std::optional<std::string> filled_text() const;
  std::optional<std::string> id() const;
  // Checks the key of this member as an id.
  const std::string& key_as_id() const;
  // The index of this text among `names`.
  std::optional<std::size_t> one_of(std::string_view what, const Names& names) const;

  // A list's elements, nulls included.
  std::vector<Node> tuple() const;
  // A list's elements; a null is reported and left out.
  std::vector<Node> list() const;
  // The members of an object whose keys are ids; a null is reported and left out.
  std::vector<Node> entries() const;
  // Reports the keys that `shape` lacks.
  Object object(const Shape& shape) const;
  // A member, for pointing at what has been read before. Reports nothing.
  Node peek(std::string_view key) const;

 private:
  friend class Object;

  Node(Document* document, const Json* json, const Json* owner = nullptr,
       std::string_view wanted = {}, const Shape* around = nullptr)
      : document_(document), json_(json), owner_(owner), wanted_(wanted), around_(around) {}

  bool has_kind(Json::Kind kind, std::string_view what) const;

  Document* document_;
  const Json* json_;
  // The object that this was looked for in, and under which key.
  const Json* owner_ = nullptr;
  std::string_view wanted_;
  // Of the object that this lies in, directly or in a list.
  const Shape* around_ = nullptr;
};

class Object {
 public:
  explicit operator bool() const { return json_ != nullptr; }
  // A misspelt key has been reported, and answers to its right spelling.
  Node operator[](std::string_view key);
  // Warns of keys that were given but never asked for, as having no effect on `what`.
  void warn_of_unread(std::string_view what) const;
  // As of now. Every key is in doubt if this is no object.
  Doubts doubts() const;

 private:
  friend class Node;

  struct Member {
    const Json* json = nullptr;
    bool read = false;
  };

  Object(Document* document, const Json* json, const Shape& shape, const Shape* around);
  std::size_t index_of_key(std::string_view key) const;
  void take_unknown(const Json& member);

  Document* document_;
  const Json* json_;
  const Shape* shape_;
  // One for each key of the shape.
  std::vector<Member> members_;
};

}  // namespace guandu::pack
