cmake_minimum_required(VERSION 3.16)
project(play CXX)

find_package(halfgrid REQUIRED)
add_executable(play play.cpp)
target_link_libraries(play PRIVATE halfgrid::halfgrid)
if(WIN32)
  add_custom_command(TARGET play POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:halfgrid::halfgrid> $<TARGET_FILE_DIR:play>)
endif()
