#include <nlohmann/json.hpp>

#include "realm.hpp"
#include "shared/base/stream.hpp"
#include "tests/support/files.hpp"

namespace guandu::world::test {
namespace {

using nlohmann::json;

std::string hex_of(const std::vector<std::uint8_t>& bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const std::uint8_t byte : bytes) text += {digits[byte / 16], digits[byte % 16]};
  return text;
}

json draw(Stream& stream, const std::string& op, const json& args) {
  if (op == "nextBytes") return hex_of(stream.bytes(args[0]));
  if (op == "nextBits") return hex_of(stream.bits(args[0]));
  if (op == "nextInt") return args.empty() ? stream.up_to() : stream.up_to(args[0]);
  if (op == "nextFloat1") return stream.fraction();
  if (op == "nextBit") return stream.bit();
  if (op == "nextRangeInt") return stream.between(args[0], args[1]);
  if (op == "nextBool") {
    return args.empty() ? stream.chance(1, 2) : stream.chance(args[0][0], args[0][1]);
  }
  auto list = args[0].get<std::vector<json>>();
  if (op == "choice") return stream.choice(list);
  if (op == "shuffle") {
    stream.shuffle(list);
    return list;
  }
  EXPECT_EQ(op, "choiceUsingWeightPair");
  std::vector<std::int64_t> weights;
  weights.reserve(list.size());
  for (const json& pair : list) weights.push_back(pair[1]);
  return list[stream.by_weight(weights)][0];
}

struct RandomVectors : testing::Test {
  void SetUp() override {
    const auto path = guandu::test::source_path("../shared/vectors/drbg.json");
    if (!std::filesystem::exists(path)) GTEST_SKIP() << path << " is not there";
    vectors = json::parse(guandu::test::read_file(path));
  }

  json vectors;
};

TEST_F(RandomVectors, EverySeedIsSpeltAlike) {
  ASSERT_FALSE(vectors["simpleSerialize"].empty());
  for (const json& example : vectors["simpleSerialize"]) {
    std::vector<SeedPart> parts;
    for (const json& part : example["args"]) {
      const json& value = part.front();
      if (part.contains("str")) {
        parts.emplace_back(std::string_view(value.get_ref<const std::string&>()));
      } else if (part.contains("int")) {
        parts.emplace_back(value.get<std::int64_t>());
      } else {
        parts.emplace_back(Fixed::parse(value.dump()).value());
      }
    }
    EXPECT_EQ(serialize_seed(parts), example["expect"].get<std::string>());
  }
}

TEST_F(RandomVectors, EverySequenceIsDrawnAlike) {
  ASSERT_FALSE(vectors["sequences"].empty());
  for (const json& sequence : vectors["sequences"]) {
    Stream stream(sequence["seed"].get<std::string>());
    for (const json& call : sequence["calls"]) {
      ASSERT_EQ(draw(stream, call["op"], call["args"]).dump(),
                call[call.contains("numerator") ? "numerator" : "expect"].dump())
          << sequence["name"].dump() << ": " << call.dump();
    }
  }
}

// The figures for this seed are from Python's hashlib.
TEST(RandomStream, TakesWholeBytesInOrderAndRunsOnAcrossBlocks) {
  Stream stream("str(4,ours)");
  EXPECT_EQ(hex_of(stream.bytes(3)), "3db5cc");
  EXPECT_EQ(stream.up_to(1000), 205);
  EXPECT_FALSE(stream.bit());
  EXPECT_EQ(stream.fraction(), 8'261'538'365'013'354);

  Stream again("str(4,ours)");
  again.bytes(63);
  EXPECT_EQ(hex_of(again.bytes(2)), "1436");
}

TEST(RandomStream, DrawsNothingForACertainty) {
  Stream stream("str(4,ours)");
  EXPECT_EQ(stream.up_to(0), 0);
  EXPECT_TRUE(stream.chance(7, 5));
  EXPECT_TRUE(stream.chance(Fixed(1)));
  EXPECT_FALSE(stream.chance(0, 5));
  EXPECT_FALSE(stream.chance(Fixed(-1)));
  EXPECT_EQ(hex_of(stream.bytes(1)), "3d");
}

TEST(RandomStream, ShufflesFromTheFront) {
  std::vector list{0, 1, 2, 3, 4};
  Stream("str(4,ours)").shuffle(list);
  EXPECT_THAT(list, ElementsAre(4, 2, 1, 3, 0));
}

TEST(RandomStream, CountsASeedsLettersAndNotItsBytes) {
  const std::vector<SeedPart> parts{"官渡|", std::int64_t{-5}, percent(150)};
  EXPECT_EQ(serialize_seed(parts), "str(3,官渡|)|int(-5)|float(1.500000)");
}

TEST(FixedPoint, KeepsSixPlacesAndStoresHalvesUpwards) {
  EXPECT_EQ((Fixed(2) / 3).text(), "0.666667");
  EXPECT_EQ((Fixed(-2) / 3).text(), "-0.666667");
  EXPECT_EQ(percent(250).rounded(), 3);
  EXPECT_EQ(percent(249).rounded(), 2);
  EXPECT_EQ(percent(-250).rounded(), -2);
  EXPECT_EQ(percent(-251).rounded(), -3);
}

TEST(FixedPoint, SaturatesAndTakesAShareOfNothingForNothing) {
  const Fixed huge = Fixed(2'000'000'000) * 2'000'000'000;
  EXPECT_EQ(huge.text(), "9223372036854.775807");
  EXPECT_EQ(huge + huge, huge);
  EXPECT_EQ(-huge * huge, -huge);
  EXPECT_EQ(Fixed(5) / 0, Fixed(0));
}

TEST(FixedPoint, ReadsDecimalsAndNothingElse) {
  EXPECT_EQ(Fixed::parse("-1.25"), percent(-125));
  EXPECT_EQ(Fixed::parse("1.5e+2"), Fixed(150));
  EXPECT_EQ(Fixed::parse("5e-7"), Fixed::from_millionths(1));
  EXPECT_EQ(Fixed::parse("1e-300"), Fixed(0));
  EXPECT_EQ(Fixed::parse("1e300")->text(), "9223372036854.775807");
  for (const char* bad : {"", "-", ".", "1.2.3", "1e", "0x10", "1 "}) {
    EXPECT_FALSE(Fixed::parse(bad)) << bad;
  }
}

}  // namespace
}  // namespace guandu::world::test
