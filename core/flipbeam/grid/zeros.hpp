// Internal: it may change in any release.
#pragma once

#include <cstddef>
#include <vector>

namespace flipbeam {

/// For bytes and words. Code that is compiled for size would fill a vector one element at a time.
template <class T>
std::vector<T> zeros(std::size_t count);

}  // namespace flipbeam
