// Files as people save them: every form is tried on every kind of pack file and on a save.
#include <nlohmann/json.hpp>

#include <functional>

#include "sample.hpp"
#include "shared/pack/json/unicode.hpp"
#include "shared/pack/save_file.hpp"

namespace guandu::test {
namespace {

using Text = const std::string&;

struct Form {
  std::string name;
  std::function<std::string(Text)> rewrite;
  // For a form that is refused: words that name the cause.
  std::string cause;
};

void PrintTo(const Form& form, std::ostream* out) { *out << form.name; }

std::string all_replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

// UTF-16 or UTF-32, with its byte-order mark.
std::string widened(Text utf8, int width, bool big_endian) {
  std::string bytes;
  const auto put = [&](int unit) {
    for (int i = 0; i < width; ++i) {
      bytes += static_cast<char>(unit >> (8 * (big_endian ? width - 1 - i : i)));
    }
  };
  put(0xFEFF);
  for (std::string_view rest = utf8; !rest.empty();) {
    const pack::CodePoint point = pack::first_code_point(rest);
    const bool pair = width == 2 && point.value > 0xFFFF;
    if (pair) put(0xD800 + ((point.value - 0x10000) >> 10));
    put(pair ? 0xDC00 + (point.value & 0x3FF) : point.value);
    rest.remove_prefix(point.bytes);
  }
  return bytes;
}

nlohmann::json with_decimals(nlohmann::json json) {
  if (json.is_number()) return json.get<double>();
  if (json.is_structured()) {
    for (auto& child : json) child = with_decimals(child);
  }
  return json;
}

std::string with_trailing_commas(Text text) {
  const std::string lines = all_replaced(nlohmann::json::parse(text).dump(0), ",\n", "\n");
  return all_replaced(all_replaced(all_replaced(lines, "\n", ",\n"), "{,\n", "{\n"), "[,\n", "[\n");
}

// Puts `member` first in the file's object.
std::function<std::string(Text)> with_member(std::string member) {
  return [member = std::move(member)](Text text) { return "{" + member + "," + text.substr(1); };
}

std::vector<Form> tolerated_forms() {
  return {
      {"Utf8WithAMark", [](Text text) { return "\xEF\xBB\xBF" + text; }},
      {"Utf16LittleEndian", [](Text text) { return widened(text, 2, false); }},
      {"Utf16BigEndian", [](Text text) { return widened(text, 2, true); }},
      {"Utf32LittleEndian", [](Text text) { return widened(text, 4, false); }},
      {"Utf32BigEndian", [](Text text) { return widened(text, 4, true); }},
      {"CrLf", [](Text text) { return all_replaced(text, "\n", "\r\n"); }},
      {"CrAfterComments", [](Text text) { return all_replaced(text, "\n", " // note\r"); }},
      {"LineComments", [](Text text) { return "# top\n" + all_replaced(text, "\n", "// \"[\n"); }},
      {"BlockComments", [](Text text) { return all_replaced(text, "\":", "\"/* {\n* */:"); }},
      {"TrailingCommas", with_trailing_commas},
      {"Decimals", [](Text text) { return with_decimals(nlohmann::json::parse(text)).dump(1); }},
      {"OneLineWithSortedKeys", [](Text text) { return nlohmann::json::parse(text).dump(); }},
      {"EscapedAscii", [](Text text) { return nlohmann::json::parse(text).dump(1, '\t', true); }},
      {"PastedSpaces", [](Text text) { return all_replaced(text, "\n", "\u00A0\n\u3000"); }},
      {"CtrlZAtTheEnd", [](Text text) { return text + "\x1A"; }},
      {"ASchemaKey", with_member(R"("$schema": "../schemas/any.schema.json")")},
  };
}

std::vector<Form> refused_forms() {
  return {
      {"Empty", [](Text) { return " \n"; }, "the file is empty"},
      {"CutOff", [](Text text) { return text.substr(0, text.rfind('}')); }, "the file ends here"},
      {"WrittenTwice", [](Text text) { return text + text; }, "a file holds one JSON object"},
      {"InAList", [](Text text) { return "[" + text + "]"; }, "expected an object"},
      {"OnlyNull", [](Text) { return "null"; }, "found null"},
      {"Utf16WithoutAMark", [](Text text) { return widened(text, 2, false).substr(2); },
       "UTF-16 without a byte-order mark"},
      {"Utf16CutInHalf", [](Text text) { return widened(text, 2, false) + "x"; }, "is damaged"},
      {"Windows1252", [](Text text) { return "// Gu\xE9\n" + text; }, "save it as UTF-8"},
      {"CurlyQuotes", with_member("“a”: 1"), "straight double quotes"},
      {"SingleQuotes", with_member("'a': 1"), "straight double quotes"},
      {"ABareKey", with_member("a: 1"), "a key in double quotes"},
      {"AFullWidthColon", with_member(R"("a"：1)"), "full-width"},
      {"PythonsTrue", with_member(R"("a": True)"), "lower case"},
      {"NotANumber", with_member(R"("a": NaN)"), "no such number"},
      {"AMarkdownFence", [](Text text) { return "```json\n" + text + "```"; }, "Markdown fence"},
      {"ALeadingZero", with_member(R"("a": 010)"), "no leading zero"},
      {"AThousandsComma", with_member(R"("a": 1,500)"), "cannot have a comma"},
      {"ALoneBackslash", with_member(R"("a": "C:\packs")"), "for a backslash"},
      {"HalfASurrogatePair", with_member(R"("a": "\ud83d")"), "surrogate"},
      {"ABrokenLineOfText", with_member("\"a\": \"one\ntwo\""), "no closing"},
      {"AMergeConflict", with_member("\n<<<<<<< HEAD\n"), "merge conflict"},
      {"AnOpenComment", [](Text text) { return text + "/* to do"; }, "never closed"},
      {"AMissingComma",
       [](Text text) { return replaced(nlohmann::json::parse(text).dump(2), ",\n  \"", "\n  \""); },
       "a comma is missing"},
      {"ARepeatedKey", with_member(R"("$schema": "a", "$schema": "b")"), "duplicate key"},
      {"TooDeep", with_member(R"("a": )" + std::string(100'000, '[')), "more than 64 deep"},
      {"TooLarge", [](Text text) { return text + std::string(pack::max_file_bytes, ' '); },
       "4 MiB"},
  };
}

constexpr const char* worldly_name = "曹操 Tào Tháo 조조 كاو 🐎 // /* e\u0301";

Sample worldly_sample() { return Sample().retype(officers_file, "Cao Cao", worldly_name); }

pack::SaveFile worldly_save(const Pack& pack) {
  const Campaign& campaign = pack.campaigns.at("rise");
  return {worldly_name, campaign::new_progress(campaign), campaign.events};
}

class ToleratedForm : public testing::TestWithParam<Form> {};

TEST_P(ToleratedForm, LoadsLikeTheCleanPackFile) {
  const Sample clean = worldly_sample();
  const std::string hash = clean.pack()->hash;
  for (const auto& [file, text] : clean.files()) {
    const auto pack = Sample(clean).put(file, GetParam().rewrite(text)).pack();
    EXPECT_EQ(pack->hash, hash) << file;
    EXPECT_EQ(pack->defs.officers.at("cao_cao").name, worldly_name) << file;
  }
}

TEST_P(ToleratedForm, LoadsLikeTheCleanSave) {
  const auto pack = Sample().pack();
  const pack::SaveFile save = worldly_save(*pack);
  const auto loaded = pack::read_save_file(GetParam().rewrite(pack::write_save_file(save)), *pack);
  EXPECT_TRUE(loaded.problems.empty()) << listed(loaded.problems);
  EXPECT_TRUE(loaded.save == save);
}

class RefusedForm : public testing::TestWithParam<Form> {
 protected:
  static testing::AssertionResult names_cause(const Problems& problems) {
    return is_only(problems, pack::Severity::error, problems.empty() ? "" : problems[0].path,
                   GetParam().cause);
  }
};

TEST_P(RefusedForm, IsOneProblemThatNamesTheCauseInAPackFile) {
  const Sample clean;
  for (const auto& [file, text] : clean.files()) {
    const pack::Loaded loaded = Sample().put(file, GetParam().rewrite(text)).load();
    EXPECT_EQ(loaded.pack, nullptr) << file;
    ASSERT_TRUE(names_cause(loaded.problems)) << file;
    EXPECT_EQ(loaded.problems[0].file, file);
  }
}

TEST_P(RefusedForm, IsOneProblemThatNamesTheCauseInASave) {
  const auto pack = Sample().pack();
  const std::string text = pack::write_save_file(worldly_save(*pack));
  const auto loaded = pack::read_save_file(GetParam().rewrite(text), *pack);
  EXPECT_FALSE(loaded.save.has_value());
  EXPECT_TRUE(names_cause(loaded.problems));
}

INSTANTIATE_TEST_SUITE_P(Files, ToleratedForm, testing::ValuesIn(tolerated_forms()),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Files, RefusedForm, testing::ValuesIn(refused_forms()),
                         testing::PrintToStringParamName());

TEST(FileForms, LinesAreCountedAlikeInEveryEncodingAndLineEnding) {
  const std::string text = "{\n/* 一\n二 */\n  \"max_level\": 0\n}";
  for (const std::string& bytes : {text, all_replaced(text, "\n", "\r\n"),
                                   all_replaced(text, "\n", "\r"), widened(text, 2, false)}) {
    const pack::Problem problem = Sample().put(rules_file, bytes).load().problems.at(0);
    EXPECT_EQ(std::pair(problem.line, problem.column), std::pair(4, 16));
  }
}

TEST(FileForms, AnIdDefinedTwiceNamesTheFirstLine) {
  EXPECT_TRUE(Sample()
                  .retype(officers_file, R"("li_dian")", R"("yue_jin")")
                  .fails("yue_jin", "duplicate key `yue_jin`; it is first given on line 10"));
}

TEST(FileForms, AnIdThatOnlyLooksTheSameSaysWhy) {
  EXPECT_TRUE(Sample()
                  .set(classes_file, "/arm\u00e9e", "{}")
                  .set(officers_file, "/li_dian/class_id", R"("arme\u0301e")")
                  .fails("li_dian.class_id", "accents are stored another way"));
}

TEST(FileForms, IdsAndTerrainKeysMayBeInAnyScript) {
  const auto pack = Sample()
                        .set(terrain_file, "/林", R"({"id": "숲", "move_cost": {"foot": 1}})")
                        .set(terrain_file, "/⛰️", R"({"move_cost": {"foot": 1}})")
                        .set(duel_file, "/map", R"({"width": 3, "rows": ["⛰️林G"]})")
                        .set(duel_file, "/units/0/id", R"("关羽")")
                        .pack();
  EXPECT_EQ(pack->scenarios.at("duel").map.terrain_at({1, 0}).id, "숲");
  EXPECT_EQ(pack->scenarios.at("duel").deployments[0].unit_id, "关羽");
}

}  // namespace
}  // namespace guandu::test
