#pragma once

#include <gmock/gmock.h>
#include <spdlog/spdlog.h>

#include "storage/archive.hpp"
#include "storage/stores.hpp"
#include "tests/postgres/postgres.hpp"
#include "tests/server/rig/disk.hpp"

namespace guandu::test {

// Stores whose writer runs when the test says so.
struct Shelf {
  Shelf() {
    spdlog::set_level(spdlog::level::off);
    fail_commits(0);
  }

  std::unique_ptr<storage::Stores> open_at(const std::string& location) {
    return std::make_unique<storage::Stores>(
        location, [this](auto task) { tasks.push_back(std::move(task)); }, 10);
  }
  std::string refusal_of(const std::string& location) {
    try {
      open_at(location);
    } catch (const std::runtime_error& error) {
      return error.what();
    }
    return "";
  }
  void run() {
    for (const auto& task : std::exchange(tasks, {})) task();
  }
  // Notes "ok", or why not.
  auto note() {
    return
        [this](const auto& result) { outcomes.push_back(result ? "ok" : result.error().message); };
  }
  // What the store call that `start` makes comes to. Throws if it fails.
  template <typename Value = storage::Committed, typename Start>
  Value answer_to(Start start) {
    std::optional<Result<Value, storage::Failure>> answer;
    start([&](auto result) { answer.emplace(std::move(result)); });
    run();
    if (!answer.value()) throw std::runtime_error(answer->error().message);
    return std::move(**answer);
  }

  // Its id, name and token are all that.
  void make_guest(const std::string& id) {
    answer_to<std::optional<storage::Member>>(
        [&](auto done) { stores->accounts.create_guest(id, {id, id}, {id, id}, done); });
  }
  void make_battle(const std::string& id) {
    stores->packs.keep("hash", "{}", [](const auto&) {});
    make_guest(id);
    answer_to<storage::Founded>([&](auto done) {
      stores->battles.create({id, "key", id, id}, {id, "Title", "hash", {}}, done);
    });
  }
  storage::Claim try_claim(const std::string& id,
                           storage::Claiming how = storage::Claiming::politely) {
    return answer_to<storage::Claim>([&](auto done) { stores->rooms.claim(id, how, done); });
  }
  storage::StoredRoom claim(const std::string& id) { return try_claim(id).room.value(); }
  static v1::JournalEntry entry_numbered(std::uint32_t number) {
    v1::JournalEntry entry;
    entry.set_number(number);
    entry.mutable_changes()->mutable_flow()->set_stage(v1::STAGE_FIGHTING);
    entry.mutable_changes()->mutable_flow()->set_turn(static_cast<int>(number));
    return entry;
  }
  void append(const storage::Lease& lease, std::uint32_t number) {
    stores->battles.append(lease, {.entries = {entry_numbered(number)}}, {}, note());
  }
  std::vector<std::uint32_t> numbers_stored(const std::string& id) const {
    std::vector<std::uint32_t> numbers;
    for (const auto& entry : storage::Archive(path).battle(id).entries)
      numbers.push_back(entry.number());
    return numbers;
  }

  void use_postgres() { path = postgres.emplace().url(); }

  TempDir folder;
  std::optional<TestDatabase> postgres;
  std::string path = (folder.path() / "a b?c#d%20.db").string();
  std::vector<std::function<void()>> tasks;
  std::vector<std::string> outcomes;
  std::unique_ptr<storage::Stores> stores;
};

}  // namespace guandu::test
