#include <cstdint>

#include "flipbeam/grid/zeros.hpp"

namespace flipbeam {

template <class T>
[[gnu::flatten]] std::vector<T> zeros(std::size_t count) {
  return std::vector<T>(count);
}

template std::vector<std::uint8_t> zeros(std::size_t);
template std::vector<std::uint32_t> zeros(std::size_t);

}  // namespace flipbeam
