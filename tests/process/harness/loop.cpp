#include "tests/process/harness/loop.hpp"

#include <boost/asio/io_context.hpp>

#include "tests/process/harness/patience.hpp"

namespace guandu::test {

boost::asio::io_context& loop() {
  static boost::asio::io_context io;
  return io;
}

void await(const std::string& what, const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!condition()) {
    loop().restart();
    if (loop().run_one_until(deadline) == 0) throw std::runtime_error("waited in vain for " + what);
  }
}

}  // namespace guandu::test
