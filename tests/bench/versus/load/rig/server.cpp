#include "tests/bench/versus/load/rig/server.hpp"

#include <fmt/core.h>

#include <csignal>
#include <sstream>
#include <stdexcept>
#include <utility>

#include "tests/bench/versus/socket/loopback.hpp"

namespace guandu::bench {
namespace {

std::uint16_t port_in(const std::string& line) {
  const std::string prefix = "listening on http://127.0.0.1:";
  if (!line.starts_with(prefix)) throw std::runtime_error("a server printed: " + line);
  return static_cast<std::uint16_t>(std::stoi(line.substr(prefix.size())));
}

Words serve_command(const Options& options, const std::filesystem::path& database,
                    const Words& flags) {
  Words command{options.guandu,
                "serve",
                "--listen=127.0.0.1:0",
                "--db=" + database.string(),
                "--log-level=warn",
                "--max-commands-per-second=0",
                "--max-connections-per-address=0",
                "--max-http-connections-per-address=0",
                "--max-guests-per-hour=0"};
  command.insert(command.end(), flags.begin(), flags.end());
  return command;
}

Words node_command(const Options& options, ColyseusServer::Tuning tuning) {
  Words command{"env", "NODE_ENV=production", options.node, "--expose-gc"};
  if (tuning == ColyseusServer::Tuning::speed) {
    // A large young generation is collected less often.
    command.insert(command.end(), {"--min-semi-space-size=64", "--max-semi-space-size=64"});
  }
  command.push_back(options.colyseus);
  return command;
}

}  // namespace

Server::Server(Words command, const Options& options)
    : Process(std::move(command), options.server_core), port_(port_in(read_line())) {}

GuanduServer::GuanduServer(const Options& options, const std::filesystem::path& database,
                           const Words& flags)
    : Server(serve_command(options, database, flags), options) {}

std::optional<double> GuanduServer::metric(const std::string& name) const {
  std::optional<double> sum;
  std::istringstream lines(http_get(port(), "/metrics"));
  for (std::string line; std::getline(lines, line);) {
    if (line.substr(0, line.find_first_of(" {")) != name) continue;
    sum = sum.value_or(0) + std::stod(line.substr(line.rfind(' ')));
  }
  return sum;
}

void GuanduServer::stop() {
  if (const int code = end(SIGTERM); code != 0) {
    throw std::runtime_error(fmt::format("the server stopped with code {}", code));
  }
}

ColyseusServer::ColyseusServer(const Options& options, Tuning tuning)
    : Server(node_command(options, tuning), options) {}

void ColyseusServer::collect_garbage() {
  signal(SIGUSR2);
  if (const std::string line = read_line(); line != "collected") {
    throw std::runtime_error("Colyseus printed: " + line);
  }
}

Attachment::Attachment(const Options& options, const Process& target) {
  if (options.attach.empty()) return;
  tool_.emplace(Words{"sh", "-c", fmt::format("exec {} {} >&2", options.attach, target.pid())}, -1);
}

Attachment::~Attachment() {
  if (tool_) tool_->end(SIGINT);
}

}  // namespace guandu::bench
