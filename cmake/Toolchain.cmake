set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
if(NOT CMAKE_RUNTIME_OUTPUT_DIRECTORY)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()

# Parsing Beast, protobuf and JSON headers costs more than our code does, so files go in batches.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile each target's files in batches")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 24)

# Designated initialisers leave fields at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)

# Optimising, g++ 12 can give two local tables one stack slot, and read the second too early.
add_compile_options($<$<AND:$<CXX_COMPILER_ID:GNU>,$<NOT:$<CONFIG:Debug>>>:-fstack-reuse=none>)

if(GUANDU_SANITIZE)
  add_compile_options(-fsanitize=${GUANDU_SANITIZE} -fno-sanitize-recover=all
                      -fno-omit-frame-pointer)
  add_link_options(-fsanitize=${GUANDU_SANITIZE})
endif()

if(GUANDU_GUIDED AND NOT EXISTS ${PROJECT_BINARY_DIR}/.profiled)
  add_compile_options(-fprofile-generate -fprofile-update=prefer-atomic)
  add_link_options(-fprofile-generate)
elseif(GUANDU_GUIDED)
  # Code that the training never ran, or ran little, would otherwise be made small and not fast.
  set(guided -fprofile-use -fprofile-correction -fprofile-partial-training
             --param=hot-bb-count-ws-permille=999 -fno-plt -fstack-reuse=none)
  add_compile_options(${guided})
  add_link_options(${guided})
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT GUANDU_GUIDED)
  # Relative paths let checkouts in different folders share the cache.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
                                  CCACHE_NOHASHDIR=1 ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD)
  add_link_options(-fuse-ld=mold)
endif()
