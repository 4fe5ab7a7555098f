foreach(name contest octal_game)
  string(REPLACE _ - program ${name})
  add_executable(${program} ${name}.cpp)
  zugzwang_warnings(${program})
  target_link_libraries(${program} PRIVATE zugzwang::zugzwang)
endforeach()

# zugzwang_game_program(NAME SOURCE): the program NAME, and with MPI the same objects as NAME-mpi.
function(zugzwang_game_program name source)
  add_library(${name}-objects OBJECT ${source})
  zugzwang_warnings(${name}-objects)
  target_include_directories(${name}-objects PRIVATE ${PROJECT_SOURCE_DIR}/include)
  add_executable(${name})
  target_link_libraries(${name} PRIVATE ${name}-objects zugzwang::program)
  if(TARGET zugzwang::mpi)
    add_executable(${name}-mpi)
    target_link_libraries(${name}-mpi PRIVATE ${name}-objects zugzwang::mpi)
  endif()
endfunction()

foreach(game tic_tac_toe subtraction connect_four dobutsu kalah dots_and_boxes cram king_and_rook domineering
             hex breakthrough mnk connect_four_fast chess_ending)
  string(REPLACE _ - program ${game})
  zugzwang_game_program(${program} ${game}.cpp)
endforeach()

add_executable(wythoff wythoff.cpp)
zugzwang_warnings(wythoff)
target_link_libraries(wythoff PRIVATE zugzwang::program)
