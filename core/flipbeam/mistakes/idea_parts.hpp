// Internal: it may change in any release.
#pragma once

#include <vector>

#include "flipbeam/mistakes/mistake.hpp"

namespace flipbeam::wrong {

/// The mistakes that go with what a table has beyond a plain route, such as many starts or a
/// hazard. They have no counterexamples yet.
std::vector<Mistake> mistakes_in_ideas(const Judge& judge);

}  // namespace flipbeam::wrong
