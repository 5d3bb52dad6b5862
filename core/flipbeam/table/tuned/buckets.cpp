#include "flipbeam/table/tuned/buckets.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "flipbeam/grid/zeros.hpp"
#include "flipbeam/table/tuned/searches.hpp"

namespace flipbeam::fast {

BucketSearch::BucketSearch(const Map& map, bool wants_route)
    : board_(map),
      axis_bits_(static_cast<int>(map.puzzle->layers.size()) - 1),
      tag_count_(board_.sort_count << axis_bits_),
      tags_(zeros<std::uint8_t>(board_.sorts.size() << axis_bits_)),
      open_(zeros<std::uint8_t>(tags_.size())),
      links_(zeros<std::uint32_t>(wants_route ? tags_.size() : 0)) {
  if (axis_bits_ == 0)
    std::ranges::copy(board_.sorts, tags_.begin());
  else
    tag_both_axes(board_, tags_.data());
  open_places();
  list_prices();
  note_best_choices();
  grow(ring_[0], 2);
  for (int axis = 0; axis <= axis_bits_; ++axis)
    ring_[0].room[ring_[0].count++].place = board_.index_of(map.start) << axis_bits_ | axis;
}

void BucketSearch::list_prices() {
  chosen_.resize(board_.ways.size() * tag_count_ * tag_count_);
  Choice* next = chosen_.data();
  for (int number = 0; const Way& way : board_.ways) {
    for (int from = 0; from < tag_count_; ++from) {
      const Step* const steps = board_.steps_from(from >> axis_bits_) + number * board_.sort_count;
      const bool turns = (from & axis_bits_) != way.axis;
      for (int onto = 0; onto < tag_count_; ++onto, ++next) {
        const Step step = steps[onto >> axis_bits_];
        if (step.price == Step::too_dear || (turns && !step.may_turn)) continue;
        const Cost price = step.price + (turns ? way.turn_cost : 0);
        next->price = std::find(prices_.begin() + 1, prices_.end(), price) - prices_.begin();
        if (next->price == prices_.size()) prices_.push_back(price);
      }
    }
    ++number;
  }
  for (const Cost price : prices_) unit_ = std::gcd(unit_, price);
  for (Cost& price : prices_) price /= std::max(unit_, 1);
  tails_.resize(prices_.size());
  ring_.resize(std::bit_ceil(static_cast<unsigned>(std::ranges::max(prices_)) + 1));
}

void BucketSearch::note_best_choices() {
  const auto price_at = [&](std::size_t index) {
    return chosen_[index].price == 0 ? unreached : prices_[chosen_[index].price];
  };
  for (int onto = 0; onto < tag_count_; ++onto) {
    Cost least = unreached;
    for (std::size_t index = onto; index < chosen_.size(); index += tag_count_)
      least = std::min(least, price_at(index));
    for (std::size_t index = onto; index < chosen_.size(); index += tag_count_)
      chosen_[index].leaves_open = price_at(index) > least;
  }
}

void BucketSearch::grow(Bucket& bucket, std::size_t size) { bucket.room.resize(2 * size); }

/// With many moves, a state waits many times over. Sifting keeps a bucket near the map's size.
void BucketSearch::make_room(Bucket& bucket, std::size_t more) {
  if (bucket.count > tags_.size() / 2) sift(bucket);
  if (bucket.room.size() < 2 * (bucket.count + more)) grow(bucket, bucket.count + more);
}

void BucketSearch::grow_front(std::size_t size) {
  grow(front_, size);
  front_tags_.resize(front_.room.size());
  sifted_.resize(std::min(front_.room.size(), batch_size));
}

std::optional<Solution> BucketSearch::run() {
  const std::optional<Waiting> goal = search();
  if (!goal) return std::nullopt;
  const Cost cost = rules_for(board_.map)->start_cost() + level_ * unit_;
  if (links_.empty()) return Solution{cost};

  std::vector<int> moves;
  int place = goal->place;
  for (; place >> axis_bits_ != board_.index_of(board_.map.start);
       place = static_cast<int>(links_[place] >> move_bits))
    moves.push_back(static_cast<int>(links_[place] & move_mask));
  return replayed(board_.map, cost, place & axis_bits_, moves);
}

Reach BucketSearch::reach() {
  search();
  BitGrid cells(board_.map.walls.rows(), board_.map.walls.cols());
  for_each_cell(cells, [&](Cell cell) {
    const int place = board_.index_of(cell) << axis_bits_;
    if (tags_[place] == 0 || tags_[place | axis_bits_] == 0) cells.set(cell);
  });
  return {std::move(cells)};
}

constinit const TunedSolver by_buckets{
    [](const Map& map) { return BucketSearch(map, false).run().transform(cost_of); },
    [](const Map& map) { return BucketSearch(map, true).run(); },
    [](const Map& map) { return BucketSearch(map, false).reach(); }};

}  // namespace flipbeam::fast
