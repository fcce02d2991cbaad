#include "shared/campaign/interlude.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/script/parse.hpp"
#include "tests/fuzz/content/oracles.hpp"
#include "tests/fuzz/content/samples.hpp"
#include "tests/fuzz/content/targets.hpp"
#include "tests/fuzz/kit/text_mutator.hpp"
#include "tests/support/files.hpp"

namespace guandu::fuzz {
namespace {

// The sample's raid, with a cast and battles under whatever ids the script uses.
Scenario scenario_running(pack::ParsedScript parsed) {
  Scenario scenario = sample_pack().scenarios.at("raid");
  Interlude& plan = *scenario.interlude;
  for (const auto& [function, names] : parsed.names) {
    for (const pack::ScriptWord& id : names.cast) {
      plan.cast.emplace(id.text, id.text.size() % 2 == 0 ? "li_dian" : "cao_cao");
    }
    for (const pack::ScriptWord& id : names.battles) {
      plan.battles.emplace(id.text, plan.battles.at(id.text.size() % 2 == 0 ? "navy" : "pirates"));
    }
  }
  plan.functions = std::move(parsed.functions);
  if (!plan.functions.contains(plan.entry)) plan.entry = plan.functions.begin()->first;
  return scenario;
}

void check_transcript(const campaign::Transcript& transcript) {
  std::size_t spoken = 0;
  int battles = 0;
  for (const campaign::Beat& beat : transcript.beats) {
    if (const auto* talk = std::get_if<campaign::Talk>(&beat)) spoken += talk->text.size();
    if (const auto* shown = std::get_if<campaign::Message>(&beat)) spoken += shown->text.size();
    if (std::holds_alternative<autobattle::Record>(beat)) ++battles;
  }
  require(spoken <= script::max_spoken_bytes && battles <= script::max_battles,
          "a run stays within its limits");
}

Reach run_script(std::string_view input) {
  // The loader hands the parser nothing else.
  std::string text = pack::decode(input).text;
  std::erase(text, '\r');
  pack::Document document("fuzz.story", std::optional(pack::Json::string(text)),
                          pack::Origin::outside);
  pack::ParsedScript parsed = pack::parse_script(text, document);
  check_problems(!document.has_errors(), document.problems(), document.file(), text);
  if (document.has_errors() || parsed.functions.empty()) return Reach::refused;

  const Pack& pack = sample_pack();
  const campaign::Progress before = campaign::new_progress(pack.campaigns.at("war"));
  campaign::Progress progress = before;
  campaign::play_interlude(progress, pack.defs, scenario_running(std::move(parsed)));
  const campaign::Transcript transcript = progress.report.value().interlude;
  check_transcript(transcript);
  check_exportable({.progress = progress}, pack);
  progress.report.reset();
  require(transcript.error.empty() || (progress == before && transcript.beats.empty()),
          "a script that is given up changes nothing", transcript.error);
  return Reach::played;
}

}  // namespace

Target script_target() {
  std::vector<std::string> seeds{R"(function main();
Var.set(a, @OutcomeBattle);
RPGMessageBox.show(@a and @@ /* cut */ (b));
if(@a < 1 && 2 >= @b); Var.set(b, -2147483647); elseif(@a != @b); RPGBattle.start(ab); endif;
Call.main();
endfunction;)"};
  for (const pack::Files* files : {&world_files(), &test::small_pack_files()}) {
    for (const auto& [path, text] : *files) {
      if (path.ends_with(".story")) seeds.push_back(text);
    }
  }
  return text_target(run_script, std::move(seeds),
                     {"function ",
                      "endfunction;",
                      "if(",
                      "elseif(",
                      "else;",
                      "endif;",
                      "&&",
                      "==",
                      "!=",
                      "<=",
                      ">=",
                      "@",
                      "@OutcomeBattle",
                      "Var.set(",
                      "Call.main();",
                      "RPGTalk.set(",
                      "RPGBattle.start(",
                      "RPGMessageBox.show(",
                      "RPGMember.add(",
                      ");",
                      "/*",
                      "*/",
                      "//",
                      "2147483647",
                      "-1",
                      "曹"});
}

}  // namespace guandu::fuzz
