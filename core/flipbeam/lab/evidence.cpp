#include "flipbeam/lab/evidence.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/lab/symmetry.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {
namespace {

/// Stops after the first output that is `wanted`.
std::vector<Cost> outputs_until(const Map& map, const Mistake& mistake,
                                std::optional<Cost> wanted) {
  // Three orders of four moves, each in eight directions, make all twenty-four.
  constexpr std::array orders{0, 2, 3, 1, 4, 5};
  constexpr int states_to_spend = 200'000;
  constexpr int too_slow = -2;
  const int states = map.walls.area() * std::max(2, layer_count(map));
  const int affordable = mistake.order_matters ? std::max(states_to_spend / states, 1) : 1;
  // A map is misread as it is given, and only then turned.
  const auto misread = mistake.variants.front().misread;
  const Map read = misread ? misread(map) : map;
  std::vector<Map> images = affordable > 1 ? symmetries_of(read) : std::vector{read};
  const auto ways = std::min<std::size_t>(affordable, images.size() * orders.size());

  std::vector<Cost> outputs;
  for (std::size_t way = 0; way < ways; ++way) {
    const std::size_t turn = way / images.size();
    Map& image = images[way % images.size()];
    if (pitfalls_of(*map.puzzle).reversible && turn == 3) std::swap(image.start, image.goal);
    for (SearchParts parts : mistake.variants) {
      parts.misread = nullptr;
      outputs.push_back(printed_by(PreparedSearch(image, parts, orders[turn])).value_or(too_slow));
      if (outputs.back() == wanted) return outputs;
    }
  }
  return outputs;
}

void add(Evidence& evidence, const Observation& seen, Cost answer, std::span<const Cost> outputs) {
  const auto share = [&](Cost cost) {
    return static_cast<double>(std::ranges::count(outputs, cost)) /
           static_cast<double>(outputs.size());
  };
  if (share(seen.printed) == 0)
    evidence.contradicted.push_back(&seen);
  else if (seen.printed != answer)
    ++evidence.explained;
  evidence.expected_wrong += 1 - share(answer);
  evidence.log_likelihood += std::log(std::max(share(seen.printed), 0.002));
}

}  // namespace

bool catches(const Map& map, const Mistake& mistake, int budget) {
  return printed_by(PreparedSearch(map, mistake.variants.front()), budget) != judged_answer(map);
}

std::vector<Cost> possible_outputs(const Map& map, const Mistake& mistake) {
  return outputs_until(map, mistake, std::nullopt);
}

bool can_print(const Mistake& mistake, const Observation& seen) {
  return outputs_until(seen.map, mistake, seen.printed).back() == seen.printed;
}

Weighing::Weighing(const Mistake& mistake, std::span<const Observation> observations)
    : mistake_(&mistake),
      left_(observations),
      readings_(mistake.variants.size() +
                (mistake.order_matters && mistake.variants.size() > 1 ? 1 : 0)) {}

const Evidence& Weighing::best() const {
  return *std::ranges::max_element(readings_, {}, &Evidence::log_likelihood);
}

void Weighing::weigh_next() {
  const Observation& seen = std::exchange(left_, left_.subspan(1)).front();
  const Cost answer = judged_answer(seen.map);
  const std::vector<Cost> outputs = possible_outputs(seen.map, *mistake_);
  const std::size_t variants = mistake_->variants.size();
  for (std::size_t variant = 0; variant < readings_.size(); ++variant) {
    std::vector<Cost> its_own;
    for (std::size_t at = variant; at < outputs.size(); at += variants)
      its_own.push_back(outputs[at]);
    add(readings_[variant], seen, answer, variant < variants ? its_own : outputs);
  }
}

void Weighing::weigh_on(double least) {
  while (!is_done() && score() >= least) weigh_next();
}

}  // namespace flipbeam
