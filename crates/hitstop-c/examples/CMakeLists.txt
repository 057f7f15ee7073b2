# The examples, built against a release's archive: `cmake -B build -DCMAKE_PREFIX_PATH=ARCHIVE`.
cmake_minimum_required(VERSION 3.21)
project(HitstopExamples C)

find_package(Hitstop 0.2 REQUIRED)

add_executable(fight fight.c)
target_link_libraries(fight PRIVATE Hitstop::shared)
if(WIN32)
  # Windows looks for a library beside the program.
  add_custom_command(TARGET fight POST_BUILD
    COMMAND ${CMAKE_COMMAND} -E copy_if_different $<TARGET_RUNTIME_DLLS:fight> $<TARGET_FILE_DIR:fight>
    COMMAND_EXPAND_LISTS)
endif()

add_executable(fight_static fight.c)
target_link_libraries(fight_static PRIVATE Hitstop::static)
