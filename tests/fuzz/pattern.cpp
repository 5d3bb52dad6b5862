// Any bytes, as an input pattern and as a sample to propose one for.
#include <cstdint>
#include <string>

#include "flipbeam/pattern/input_shrinker.hpp"
#include "flipbeam/pattern/inputs.hpp"
#include "flipbeam/pattern/propose.hpp"
#include "invariants.hpp"

using namespace flipbeam::pattern;
using flipbeam::fuzzing::require;

namespace {

/// Longer inputs reach no other code, and would take all the fuzzer's time.
constexpr std::size_t longest_shrunk = 300;

void check_pattern(std::string_view text) {
  const auto pattern = parse_pattern(text);
  if (!pattern) {
    require(pattern.error().line <= std::ssize(lines_of(text)), "the error points into the text");
    return;
  }
  const auto input = random_input(*pattern, 1, 0);
  if (!input || input->size() > longest_shrunk) return;
  InputShrinker shrinker(*pattern, *input);
  for (int tried = 0; tried < 20; ++tried) {
    const auto& smaller = shrinker.candidate();
    if (!smaller) break;
    require(match(*pattern, *smaller).has_value(), "a smaller input fits the pattern");
    shrinker.report(tried % 2 == 0);
  }
}

void check_sample(std::string_view sample) {
  const std::string proposal = propose_pattern(sample);
  if (proposal.empty()) return;
  const auto pattern = parse_pattern(proposal);
  require(pattern && match(*pattern, sample), "the sample fits its proposal");
}

}  // namespace

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chose the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  check_pattern(bytes);
  // A proposal tries many patterns, and is slow under the sanitizers.
  if (size % 8 == 0) check_sample(bytes.substr(0, 32));
  return 0;
}
