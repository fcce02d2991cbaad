guandu_layer(terminal . PUBLIC guandu_sdk
             PRIVATE fmt::fmt PkgConfig::ncursesw PkgConfig::utf8proc)
# The one would spread the macros of curses, and the other the cost of Asio.
set_source_files_properties(ui/console.cpp run.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
