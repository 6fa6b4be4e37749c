# What bench.py runs. None of it is in the default build.
add_executable(bench_engine EXCLUDE_FROM_ALL engine.cpp generator.cpp)
target_include_directories(bench_engine PRIVATE ..)
target_link_libraries(bench_engine PRIVATE monty_experiments PkgConfig::libhwy)

add_executable(bench_plain EXCLUDE_FROM_ALL plain.cpp)
target_compile_options(bench_plain PRIVATE -O3 -march=native)

# As a machine with nothing newer than AVX2 would build it.
add_executable(bench_plain_avx2 EXCLUDE_FROM_ALL plain.cpp)
target_compile_options(bench_plain_avx2 PRIVATE -O3 -march=x86-64-v3)

add_executable(bench_streams EXCLUDE_FROM_ALL streams.cpp)
target_link_libraries(bench_streams PRIVATE monty_core)

add_executable(rps_sparring EXCLUDE_FROM_ALL rps_sparring.cpp rps_habits.cpp rps_predictors.cpp)
target_link_libraries(rps_sparring PRIVATE monty_experiments)

add_executable(bench_frames EXCLUDE_FROM_ALL frames.cpp)
target_include_directories(bench_frames PRIVATE ..)
target_link_libraries(bench_frames PRIVATE monty_app PkgConfig::epoxy)

add_executable(stage_picture EXCLUDE_FROM_ALL stage_picture.cpp)
target_link_libraries(stage_picture PRIVATE monty_app)

add_executable(bench_python EXCLUDE_FROM_ALL python_engine.cpp)
target_link_libraries(bench_python PRIVATE monty_python)
