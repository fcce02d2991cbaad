guandu_layer(storage . PUBLIC guandu_records guandu_world
             PRIVATE SQLite::SQLite3 PkgConfig::libpq PkgConfig::utf8proc fmt::fmt spdlog::spdlog)
guandu_embed(guandu_storage migrations ${PROJECT_SOURCE_DIR}/migrations)
