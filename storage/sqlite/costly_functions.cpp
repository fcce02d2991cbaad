#include "storage/sqlite/costly_functions.hpp"

#include <sqlite3.h>

#include <array>
#include <string>

#include "storage/sqlite/sandbox.hpp"

namespace guandu::storage {
namespace {

constexpr std::int64_t largest_product = std::int64_t{1} << 26;

struct CostlyFunction {
  const char* name;
  int arguments;
};

constexpr std::array<CostlyFunction, 9> costly_functions{{{"instr", 2},
                                                          {"replace", 3},
                                                          {"trim", 2},
                                                          {"ltrim", 2},
                                                          {"rtrim", 2},
                                                          {"like", 2},
                                                          {"like", 3},
                                                          {"glob", 2},
                                                          {"json_patch", 2}}};

// SQLite's own function, which a connection of its own still has.
struct Original {
  std::string name;
  int arguments = 0;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection{nullptr, sqlite3_close_v2};
  Statement call{nullptr, sqlite3_finalize};

  sqlite3_stmt* prepared() {
    if (call) return call.get();
    sqlite3* opened = nullptr;
    sqlite3_open(":memory:", &opened);
    connection.reset(opened);
    if (opened == nullptr) throw SqlError("out of memory");
    call = prepare_one(opened, "SELECT \"" + name + (arguments == 2 ? "\"(?, ?)" : "\"(?, ?, ?)"));
    return call.get();
  }
};

std::int64_t length_of(sqlite3_value* value) {
  const int type = sqlite3_value_type(value);
  return type == SQLITE_TEXT || type == SQLITE_BLOB ? sqlite3_value_bytes(value) : 1;
}

void call_if_cheap(sqlite3_context* context, int count, sqlite3_value** values) {
  Original& original = *static_cast<Original*>(sqlite3_user_data(context));
  try {
    if (length_of(values[0]) * length_of(values[1]) > largest_product) {
      throw SqlError("the two texts given to `" + original.name + "` are too long together");
    }
    sqlite3_stmt* call = original.prepared();
    sqlite3_reset(call);
    for (int index = 0; index < count; ++index) sqlite3_bind_value(call, index + 1, values[index]);
    if (sqlite3_step(call) != SQLITE_ROW) throw SqlError(sqlite3_errmsg(original.connection.get()));
    sqlite3_result_value(context, sqlite3_column_value(call, 0));
  } catch (const SqlError& error) {
    sqlite3_result_error(context, error.what(), -1);
  }
}

}  // namespace

void bound_costly_functions(sqlite3* connection) {
  for (const auto& [name, arguments] : costly_functions) {
    sqlite3_create_function_v2(connection, name, arguments,
                               SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS,
                               new Original{name, arguments}, call_if_cheap, nullptr, nullptr,
                               [](void* original) { delete static_cast<Original*>(original); });
  }
}

}  // namespace guandu::storage
