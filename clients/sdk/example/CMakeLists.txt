cmake_minimum_required(VERSION 3.25)
project(bot LANGUAGES CXX)

find_package(guandu_sdk 0.1 REQUIRED)
add_executable(bot bot.cpp)
target_link_libraries(bot PRIVATE guandu::sdk)
