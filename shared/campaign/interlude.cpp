#include "shared/campaign/interlude.hpp"

#include <fmt/core.h>

#include <stdexcept>

#include "shared/campaign/line_up.hpp"

namespace guandu::campaign {
namespace {

struct PastLimit : std::runtime_error {
  using std::runtime_error::runtime_error;
};

bool holds(script::Comparison comparison, int left, int right) {
  switch (comparison) {
    case script::Comparison::equal: return left == right;
    case script::Comparison::unequal: return left != right;
    case script::Comparison::less: return left < right;
    case script::Comparison::at_most: return left <= right;
    case script::Comparison::greater: return left > right;
    case script::Comparison::at_least: return left >= right;
  }
  return false;
}

class Performance {
 public:
  Performance(Progress& progress, const Definitions& defs, const Scenario& scenario)
      : progress_(progress), defs_(defs), scenario_(scenario), plan_(*scenario.interlude) {}

  std::vector<Beat> run() {
    act(script::CallFunction{plan_.entry});
    return std::move(beats_);
  }

 private:
  void stay_within(std::size_t limit, std::size_t count, std::string_view what) const {
    if (count <= limit) return;
    throw PastLimit(fmt::format("{}:{}: more than {} {}", plan_.path, line_, limit, what));
  }

  int value_of(const script::Variable& variable) const {
    return variable.name == script::outcome_variable ? outcome_
                                                     : flag_number(variable.name, progress_.flags);
  }

  int value_of(const script::Value& value) const {
    const int* number = std::get_if<int>(&value);
    return number == nullptr ? value_of(std::get<script::Variable>(value)) : *number;
  }

  std::string spoken(const script::Text& text) {
    std::string words;
    for (const auto& part : text) {
      const auto* variable = std::get_if<script::Variable>(&part);
      words +=
          variable == nullptr ? std::get<std::string>(part) : std::to_string(value_of(*variable));
    }
    stay_within(script::max_spoken_bytes, spoken_ += words.size(), "bytes of text");
    return words;
  }

  void act(const script::Block& block) {
    for (const script::Statement& statement : block) {
      line_ = statement.line;
      stay_within(script::max_statements, ++statements_, "statements run");
      std::visit([this](const auto& command) { this->act(command); }, statement.does);
    }
  }

  void act(const script::Branch& branch) {
    const auto passes = [this](const script::Test& test) {
      return holds(test.comparison, value_of(test.left), value_of(test.right));
    };
    for (const script::Arm& arm : branch.arms) {
      if (!std::ranges::all_of(arm.tests, passes)) continue;
      act(arm.block);
      return;
    }
  }

  void act(const script::CallFunction& call) {
    stay_within(script::max_call_depth, ++depth_, "calls within each other");
    act(plan_.functions.at(call.name));
    --depth_;
  }

  void act(const script::SetVariable& set) { progress_.flags[set.name] = value_of(set.value); }

  void act(const script::Say& say) {
    beats_.emplace_back(Talk{plan_.cast.at(say.cast_id), say.variant, spoken(say.text)});
  }

  void act(const script::ShowMessage& show) { beats_.emplace_back(Message{spoken(show.text)}); }

  void act(const script::AddMember& add) {
    const std::string& officer_id = plan_.cast.at(add.cast_id);
    if (contains(progress_.joined_officers, officer_id)) return;
    progress_.joined_officers.push_back(officer_id);
    beats_.emplace_back(Joining{officer_id});
  }

  void act(const script::StartBattle& start) {
    stay_within(script::max_battles, ++battles_, "battles");
    autobattle::Record record = fight_with_party(
        progress_, defs_, plan_.battles.at(start.battle_id),
        Stream::of({progress_.world.seed, "interlude", scenario_.id, static_cast<int>(battles_)}));
    outcome_ = record.outcome == autobattle::Outcome::win ? 1 : 0;
    beats_.emplace_back(std::move(record));
  }

  Progress& progress_;
  const Definitions& defs_;
  const Scenario& scenario_;
  const Interlude& plan_;
  std::vector<Beat> beats_;
  int outcome_ = 0;
  int line_ = 0;
  std::size_t depth_ = 0;
  std::size_t statements_ = 0;
  std::size_t battles_ = 0;
  std::size_t spoken_ = 0;
};

}  // namespace

void play_interlude(Progress& progress, const Definitions& defs, const Scenario& scenario) {
  if (!scenario.interlude) return;
  if (!progress.report) progress.report = Report{scenario.id};
  Progress after = progress;
  try {
    after.report->interlude = {Performance(after, defs, scenario).run()};
    progress = std::move(after);
  } catch (const PastLimit& past) {
    progress.report->interlude = {.error = past.what()};
  }
}

}  // namespace guandu::campaign
