find_path(BOOST_HEADERS boost/graph/dijkstra_shortest_paths.hpp REQUIRED)

add_executable(flipbeam-bench main.cpp rivals.cpp)
target_include_directories(flipbeam-bench SYSTEM PRIVATE ${BOOST_HEADERS})
target_link_libraries(flipbeam-bench PRIVATE flipbeam::flipbeam)
