#include "steered_server.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <stdexcept>
#include <utility>

namespace guandu::test {

DiskPipe::DiskPipe() {
  if (mkfifo(pipe_path().c_str(), 0600) == 0)
    descriptor_ = open(pipe_path().c_str(), O_RDWR | O_CLOEXEC);
  if (descriptor_ < 0) throw std::runtime_error("cannot make " + pipe_path().string());
}

DiskPipe::~DiskPipe() { close(descriptor_); }

void DiskPipe::post(const std::string& order) const {
  const std::string line = order + '\n';
  if (write(descriptor_, line.data(), line.size()) != std::ssize(line))
    throw std::runtime_error("cannot send " + order);
}

SteeredServer::SteeredServer(Words flags)
    : Server(std::move(flags), {"GUANDU_TEST_DISK=" + pipe_path().string()},
             {.program = GUANDU_ON_FAULTY_DISK}) {}

void SteeredServer::tell_disk(const std::string& order) {
  post(order);
  process().await_log("disk: " + order);
}

}  // namespace guandu::test
