#include <stdexcept>

#include "tests/bench/versus/load/scenarios/scenarios.hpp"
namespace guandu::bench {
Figures measure_games(const Options&) { throw std::runtime_error("not written yet"); }
Figures measure_stored(const Options&) { throw std::runtime_error("not written yet"); }
}  // namespace guandu::bench
