#include <gtest/gtest.h>
#include <spdlog/sinks/ostream_sink.h>
#include <spdlog/spdlog.h>

#include <sstream>

#include "server/net/decoding.hpp"
#include "tests/fuzz/kit/text_mutator.hpp"
#include "tests/fuzz/server/message_mutator.hpp"
#include "tests/fuzz/server/message_seeds.hpp"
#include "tests/fuzz/server/scene.hpp"
#include "tests/fuzz/server/targets.hpp"

namespace guandu::fuzz {
namespace {

constexpr std::size_t most_steps = 24;

// Starting a server costs as much as dozens of inputs, so they share one. Each has its own accounts
// and room.
class SharedServer {
 public:
  SharedServer() {
    spdlog::set_default_logger(std::make_shared<spdlog::logger>(
        "", std::make_shared<spdlog::sinks::ostream_sink_mt>(errors_)));
  }
  ~SharedServer() { spdlog::set_level(spdlog::level::off); }
  SharedServer(const SharedServer&) = delete;
  SharedServer& operator=(const SharedServer&) = delete;

  test::Rig& rig() {
    constexpr int inputs_to_a_server = 100;
    if (uses_++ % inputs_to_a_server == 0) rig_.emplace(1, scene_files());
    spdlog::set_level(spdlog::level::err);
    errors_.str("");
    return *rig_;
  }

  std::string errors() const { return errors_.str(); }

 private:
  std::ostringstream errors_;
  std::optional<test::Rig> rig_;
  int uses_ = 0;
};

SharedServer& shared_server() {
  // The registry has to outlive the server, which logs as it stops.
  spdlog::default_logger();
  static SharedServer server;
  return server;
}

Reach run_conversation(std::string_view input) {
  std::vector<std::string> lines = split(input, "\n");
  lines.resize(std::min(lines.size(), most_steps + 1));
  Scene scene(shared_server().rig(), lines.front());
  bool granted = false;
  for (const std::string& line : std::span(lines).subspan(1)) {
    granted = scene.take(Step::from_line(line)) || granted;
  }
  scene.check_views();
  require(shared_server().errors().empty(), "no input makes the server log an error",
          shared_server().errors());
  require(!testing::Test::HasFailure(), "no client sees a version skipped or taken back");
  return granted ? Reach::played : Reach::refused;
}

std::string mutated_step(const std::string& line, const std::vector<std::string>& words,
                         Chance& chance) {
  Step step = Step::from_line(line);
  v1::ClientMessage message;
  if (chance.one_in(10)) {
    step.digit = static_cast<int>(chance.below(7));
  } else if (chance.one_in(12)) {
    step.bytes = chance.scramble(step.bytes);
    if (step.kind == Step::Kind::json) std::erase(step.bytes, '\n');
  } else {
    if (net::decode(step.bytes, step.kind == Step::Kind::json, message) != net::Decoded::message)
      message.Clear();
    message.DiscardUnknownFields();
    mutate_message(message, words, chance);
    // Most commands should be numbered for the sender, or they are only stale.
    if (message.has_command() && !chance.one_in(10)) message.mutable_command()->clear_decision();
    step = Step::sending(step.digit, chance.one_in(2) ? Step::Kind::json : Step::Kind::binary,
                         message);
  }
  return step.line();
}

std::string mutated_conversation(std::string_view input, const Target& target, Chance& chance) {
  std::vector<std::string> lines = split(input, "\n");
  const auto at = lines.begin() + 1 + chance.below(lines.size());
  if (chance.one_in(40)) {
    lines.front() = chance.one_of(scene_names);
  } else if (at == lines.end() || chance.one_in(4)) {
    const std::vector<std::string> donor =
        chance.one_in(2) && lines.size() > 1 ? lines : split(chance.one_of(target.seeds), "\n");
    const std::string& added = donor[1 + chance.below(donor.size() - 1)];
    lines.insert(at, chance.one_in(2) ? added : mutated_step(added, target.words, chance));
  } else if (chance.one_in(8)) {
    lines.erase(at);
  } else {
    *at = mutated_step(*at, target.words, chance);
  }
  std::string text = lines.front();
  for (const std::string& line : std::span(lines).subspan(1)) text += '\n' + line;
  return text;
}

}  // namespace

Target messages_target() {
  test::Rig& rig = shared_server().rig();
  Target target{run_conversation, message_seeds(rig), message_words(*rig.pack())};
  target.mutate = [known = target](std::string_view input, Chance& chance) {
    return mutated_conversation(input, known, chance);
  };
  return target;
}

}  // namespace guandu::fuzz
