#include "tests/process/harness/server.hpp"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <csignal>
#include <stdexcept>
#include <utility>

namespace guandu::test {

Server::Server(Words flags, Words environment)
    : Server(std::move(flags), std::move(environment), {}) {}

Server::Server(Words flags, Words environment, const Origin& origin)
    : flags_(std::move(flags)),
      environment_(std::move(environment)),
      program_(origin.program),
      url_(origin.url) {
  if (!origin.database.empty()) write_file(database(), origin.database);
  if (std::ranges::count(flags_, "--data") == 0) flags_ = on_small_pack(flags_);
  start();
}

Server::Server(BuiltInPack) { start(); }

Server::~Server() {
  if (!process_) return;
  EXPECT_NO_THROW(stop());
}

void Server::start() {
  launch();
  await_listening();
}

void Server::launch() {
  const std::string address = "127.0.0.1:" + std::to_string(url_.empty() ? 0 : port_);
  Words arguments{"serve", "--listen", address, "--db", database(), "--fixed-seed", "1"};
  arguments.insert(arguments.end(), flags_.begin(), flags_.end());
  process_.emplace(arguments, environment_, folder_.path(), "/dev/null", std::nullopt, program_);
}

void Server::await_listening() {
  const std::string line = process_->first_line();
  const std::string prefix = "listening on http://127.0.0.1:";
  if (!line.starts_with(prefix)) throw std::runtime_error("the server printed: " + line);
  port_ = static_cast<std::uint16_t>(std::stoi(line.substr(prefix.size())));
  listening_ = true;
}

std::string Server::stop() {
  listening_ = false;
  process_->signal(SIGTERM);
  const Finished finished = process_->finish();
  process_.reset();
  EXPECT_EQ(finished.code, 0) << finished.err;
  return finished.err;
}

void Server::kill() {
  listening_ = false;
  process_->signal(SIGKILL);
  const Finished finished = process_->finish();
  process_.reset();
  EXPECT_EQ(finished.code, 128 + SIGKILL) << "it had ended by itself:\n" << finished.err;
}

std::filesystem::path Server::database() const {
  if (postgres_) return postgres_->url();
  return url_.empty() ? folder_.path() / "test.db" : std::filesystem::path(url_);
}

std::string Server::url() const { return socket_url(port_); }

std::int64_t Server::verified_commands() const {
  const Finished verify = run_guandu({"admin", "verify", "--db", database(), "--json"});
  EXPECT_EQ(verify.code, 0) << verify.out << verify.err;
  const auto report = nlohmann::json::parse(verify.out);
  EXPECT_EQ(report.at("problems"), nlohmann::json::array());
  return report.at("commands");
}

std::string socket_url(std::uint16_t port) {
  return "ws://127.0.0.1:" + std::to_string(port) + "/ws";
}

Words on_small_pack(Words arguments) {
  arguments.insert(arguments.end(), {"--data", small_pack_path()});
  return arguments;
}

std::filesystem::path copy_small_pack(const TempDir& folder) {
  auto pack = folder.path() / "my pack";
  std::filesystem::copy(small_pack_path(), pack, std::filesystem::copy_options::recursive);
  return pack;
}

void replace_in_file(const std::filesystem::path& file, const std::string& from,
                     const std::string& to) {
  std::string text = read_file(file);
  const auto position = text.find(from);
  if (position == std::string::npos) throw std::runtime_error(file.string() + " lacks " + from);
  write_file(file, text.replace(position, from.size(), to));
}

}  // namespace guandu::test
