// Internal: it may change in any release.
#pragma once

#include <string>
#include <vector>

#include "flipbeam/mistakes/mistake.hpp"

namespace flipbeam {

/// Those that a table's rules leave room for, with no counterexamples yet.
std::vector<Mistake> usual_mistakes(const Judge& judge);

/// Those of the mistakes that any table can have for which a short search finds a counterexample.
/// They point into `rows`.
std::vector<Mistake> find_mistakes(const Judge& judge, std::vector<std::string>& rows);

}  // namespace flipbeam
