guandu_layer(base base PRIVATE PkgConfig::sodium)
guandu_layer(grid grid)
guandu_layer(content content PUBLIC guandu_base guandu_grid)
guandu_layer(army army PUBLIC guandu_content)
guandu_layer(battle battle PUBLIC guandu_army)
guandu_layer(autobattle autobattle PUBLIC guandu_army)
guandu_layer(world world PUBLIC guandu_content PRIVATE nlohmann_json::nlohmann_json fmt::fmt)
guandu_layer(campaign campaign PUBLIC guandu_battle guandu_autobattle guandu_world PRIVATE fmt::fmt)
guandu_layer(conquest conquest PUBLIC guandu_battle guandu_autobattle guandu_world PRIVATE fmt::fmt)
guandu_layer(ai ai PUBLIC guandu_campaign guandu_conquest)
guandu_layer(pack pack PUBLIC guandu_campaign PRIVATE fmt::fmt PkgConfig::utf8proc)

# The tests spend most of their time in these layers, which run several times faster for it. With
# sanitisers, g++'s guesses about uninitialised values are wrong too often to heed.
if(CMAKE_BUILD_TYPE STREQUAL "Debug")
  foreach(layer grid content army battle ai world pack)
    target_compile_options(guandu_${layer} PRIVATE -O1 -Wno-maybe-uninitialized)
  endforeach()
endif()
