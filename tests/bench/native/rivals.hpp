#pragma once

#include <string_view>

/// What a C++ programmer would write without Flipbeam. Each takes judge text, trusts it, and
/// returns the judge's answer.
namespace rivals {

/// 0-1 BFS over (cell, layer) with std::deque.
int with_deque(std::string_view puzzle, std::string_view text);

/// Builds Boost.Graph's most compact graph, and runs its Dijkstra until the goal.
int with_boost(std::string_view puzzle, std::string_view text);

/// The floor: reads each byte once, in a loop that the compiler vectorises.
unsigned char one_pass(std::string_view text);

}  // namespace rivals
