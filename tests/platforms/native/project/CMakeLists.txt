cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES ${LANGUAGE})

if(SAMEBITS_FOLDER)
  add_subdirectory("${SAMEBITS_FOLDER}" samebits)
else()
  find_package(samebits 0.1 REQUIRED)
endif()

add_executable(game game.c)
set_source_files_properties(game.c PROPERTIES LANGUAGE ${LANGUAGE})
target_link_libraries(game PRIVATE samebits::samebits)
