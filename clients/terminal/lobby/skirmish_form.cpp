#include "clients/terminal/lobby/skirmish_form.hpp"

#include <memory>
#include <utility>

#include "clients/terminal/ui/dialogs.hpp"
#include "clients/terminal/words.hpp"

namespace guandu::terminal {
namespace {

struct Form {
  v1::Catalog catalog;
  std::function<void(const v1::CreateSkirmish&)> start;
  std::function<void()> close;
  // Each is the index of an alternative.
  int field = 0;
  int opponent = 0;
  int fog = 0;
  int clock = 0;
  int difficulty = 1;
};

v1::TableSettings clock_settings(int clock) {
  v1::TableSettings settings;
  if (clock == 1) settings.set_seconds_per_turn(120);
  if (clock == 2) {
    settings.mutable_bank()->set_seconds(600);
    settings.mutable_bank()->set_increment_seconds(20);
  }
  if (clock == 3) settings.set_days_per_turn(3);
  return settings;
}

void submit(const Form& form) {
  v1::CreateSkirmish request;
  request.set_scenario_id(form.catalog.skirmishes(form.field).id());
  request.set_against_computer(form.opponent == 0);
  request.set_difficulty(static_cast<v1::Difficulty>(v1::DIFFICULTY_EASY + form.difficulty));
  *request.mutable_settings() = clock_settings(form.clock);
  request.mutable_settings()->set_fog(form.fog == 1);
  request.mutable_settings()->set_listed(form.opponent == 2);
  form.close();
  form.start(request);
}

Entry dial(const std::string& label, int& index, const std::vector<std::string>& alternatives) {
  const int count = static_cast<int>(alternatives.size());
  return {.label = label,
          .action = [&index, count] { index = (index + 1) % count; },
          .note = alternatives[index % count],
          .detail = {{"Enter changes it.", style::faint}}};
}

Entries form_entries(Form& form) {
  std::vector<std::string> fields;
  for (const v1::CatalogEntry& entry : form.catalog.skirmishes()) fields.push_back(entry.title());
  std::vector<std::string> clocks(4);
  for (int clock = 0; clock < 4; ++clock) clocks[clock] = settings_text(clock_settings(clock));
  const bool always_foggy = form.catalog.skirmishes(form.field).fog();
  Entries entries{
      {"Start", [&form] { submit(form); }},
      dial("Field", form.field, fields),
      dial("Opponent", form.opponent, {"the computer", "a friend, by invitation", "anybody"}),
      dial("Fog", form.fog, {always_foggy ? "always" : "off", always_foggy ? "always" : "on"}),
      dial("Clock", form.clock, clocks)};
  if (form.opponent == 0) {
    entries.push_back(dial("Difficulty", form.difficulty, {"easy", "normal", "hard"}));
  }
  return entries;
}

}  // namespace

void open_skirmish_form(Shell& shell, const v1::Catalog& catalog,
                        std::function<void(const v1::CreateSkirmish&)> start) {
  const auto form = std::make_shared<Form>(Form{.catalog = catalog, .start = std::move(start)});
  const Picker& picker =
      shell.open<Picker>(shell, "New skirmish", [form] { return form_entries(*form); });
  form->close = [&shell, &picker] { shell.close(picker); };
}

}  // namespace guandu::terminal
