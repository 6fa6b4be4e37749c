add_executable(rps_sparring EXCLUDE_FROM_ALL
               ${CMAKE_CURRENT_LIST_DIR}/rps_sparring.cpp
               ${CMAKE_CURRENT_LIST_DIR}/rps_habits.cpp
               ${CMAKE_CURRENT_LIST_DIR}/rps_predictors.cpp)
target_link_libraries(rps_sparring PRIVATE monty_experiments)
