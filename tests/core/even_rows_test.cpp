// Rows that are all alike are read many cells at a time. Any others are read a cell at a time.
#include <array>
#include <catch2/catch_test_macros.hpp>
#include <string>
#include <vector>

#include "flipbeam/format/byte_masks.hpp"
#include "flipbeam/model/signs.hpp"
#include "support/maps.hpp"
#include "support/reading.hpp"

using namespace flipbeam;
using namespace flipbeam::testing;

namespace {

/// With no byte to spare, so that the sanitizer sees any read past the end.
Result<Reading> read_exactly(const std::string& text, const Judge& judge) {
  const std::vector<char> exact(text.begin(), text.end());
  return read_map({exact.data(), exact.size()}, judge.puzzle, &judge);
}

}  // namespace

TEST_CASE("every judge's text reads back, whatever its width, gaps and line ends") {
  Random random(24);
  for (const Judge* judge : judges_with_naive_solvers()) {
    for (const int cols : {2, 3, 10, 16, 33, 63, 64, 65, 129}) {
      for (const int rows : {1, 2, 10}) {
        const Map map = chance_map(*judge, random, judge->square ? cols : rows, cols, 40);
        const std::string text = write_map(map);
        INFO(text);
        for (const auto& form : {text, text.substr(0, text.size() - 1),
                                 replaced(text, '\n', "\r\n"), replaced(text, ',', ", "),
                                 replaced(text, ' ', judge->function.empty() ? " | " : " ")}) {
          const auto reading = read_exactly(form, *judge);
          REQUIRE(reading);
          CHECK(reading->map == map);
          CHECK(reading->warnings.empty());
        }
      }
    }
  }
}

TEST_CASE("a stray character anywhere in a long row is found, even in a gap") {
  Random random(22);
  for (const Judge* judge : judges_with_naive_solvers()) {
    const std::string text = replaced(write_map(chance_map(*judge, random, 70, 70, 40)), ',', ", ");
    const std::size_t row = text.size() / 70;
    for (int round = 0; round < 60; ++round) {
      const int place = random.between(static_cast<int>(2 * row), static_cast<int>(68 * row));
      if (std::string_view("\n[]\"").contains(text[place])) continue;
      std::string spoilt = text;
      spoilt[place] = 'x';
      INFO(spoilt.substr(place - 20, 40));
      const auto reading = read_exactly(spoilt, *judge);
      REQUIRE_FALSE(reading);
      CHECK(reading.error().sign == "x");
    }
  }
}

TEST_CASE("both kinds of byte mask mark exactly the bytes that match") {
  Random random(23);
  for (int value = 0; value < 256; ++value) {
    const auto wanted = static_cast<char>(value);
    std::array<char, text::mask_bytes> bytes{};
    text::Sixteen first_flags{};
    std::uint64_t expected = 0;
    for (int index = 0; index < text::mask_bytes; ++index) {
      bytes[index] = static_cast<char>(value ^ (1 << random.between(0, 11)));
      if (bytes[index] != wanted) continue;
      expected |= std::uint64_t{1} << index;
      if (index < 16) first_flags[index] = -1;
    }
    CHECK(text::mask_of(bytes.data(), wanted) == expected);
    CHECK(text::portable_bits_of(first_flags) == (expected & 0xffff));
  }
}
