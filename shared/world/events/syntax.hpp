// Turns the JSON of an event row into things that can be run. Private to this layer.
#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <string>
#include <vector>

#include "shared/base/fixed.hpp"
#include "shared/content/world.hpp"
#include "shared/world/draft.hpp"
#include "shared/world/events/rows.hpp"

namespace guandu::world {

using Json = nlohmann::json;

// With `chain`, it also appends the elements of its trace, as JSON without the outer brackets.
using Predicate = std::function<bool(const Env&, std::string* chain)>;
using Effect = std::function<void(Draft& draft, int row_id)>;

struct CompiledAction {
  std::string name;
  Effect effect;
};

struct CompiledRow {
  Predicate condition;
  std::vector<CompiledAction> actions;
  RowReport report;
};

CompiledRow compile(const EventRow& row, RowKind kind);

// These two throw BadCall.
Predicate compile_condition(const Json& condition, std::vector<Mention>& mentions);
CompiledAction compile_action(const Json& action, std::vector<Mention>& mentions);

// Whether the action of this name goes over all of a world's cities, nations or officers.
bool sweeps_the_world(std::string_view action);

struct BadCall : std::exception {
  explicit BadCall(RowError found) : error(std::move(found)) {}

  RowError error;
};

// The arguments of `[name, argument, ...]`, taken in order. A wrong one throws BadCall. Where there
// is a `fallback`, the argument may be left out or null.
class Call {
 public:
  // `what` begins the complaint about something that is no call, such as "an action is".
  Call(const Json& call, std::string_view what, std::vector<Mention>& mentions);

  const std::string& name() const { return call_[0].get_ref<const std::string&>(); }
  bool has_more() const { return next_ < call_.size(); }

  const Json& any(std::string_view parameter);
  // Null if it is left out.
  const Json& any_or_null();
  int whole(std::string_view parameter);
  int whole(std::string_view parameter, int fallback);
  int whole_from(int least, std::string_view parameter, int fallback);
  // It has to be there, if only as null.
  std::optional<int> whole_or_null(std::string_view parameter);
  Fixed decimal(std::string_view parameter, Fixed fallback);
  std::string text(std::string_view parameter);
  // Says that there are no more.
  void end() const;

  int as_whole(const Json& value, std::string_view parameter) const;
  NameOrId as_name_or_id(const Json& value, std::string_view parameter) const;
  FlagValue as_flag_value(const Json& value) const;
  void mention(Mention::Kind kind, std::string name) {
    mentions_.push_back({kind, std::move(name)});
  }
  std::vector<Mention>& mentions() { return mentions_; }

  [[noreturn]] void refuse(std::string_view why) const;
  [[noreturn]] void expected(std::string_view parameter, std::string_view kind,
                             const Json& found) const;
  [[noreturn]] void unknown(std::string_view what, std::vector<std::string> known) const;

 private:
  const Json& call_;
  std::vector<Mention>& mentions_;
  std::size_t next_ = 1;
};

// Unset if it is no number.
std::optional<Fixed> decimal_in(const Json& json);

}  // namespace guandu::world
