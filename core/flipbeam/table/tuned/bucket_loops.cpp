// Whether a state is new, or a move allowed, is a toss-up, so no loop here branches on that.
#include <utility>

#include "flipbeam/table/tuned/buckets.hpp"

namespace flipbeam::fast {

void BucketSearch::open_places() {
  std::uint8_t* open = open_.data();
  for (const std::uint8_t tag : std::span(tags_)) *open++ = static_cast<int>(tag != 0);
}

/// Moves the new states of a bucket to the front.
void BucketSearch::settle(Bucket& bucket) {
  const std::span taken(bucket.room.data(), std::exchange(bucket.count, 0));
  if (front_.room.size() < taken.size()) grow_front(taken.size());
  std::uint8_t* const tags = tags_.data();
  std::uint8_t* const open = open_.data();
  std::uint8_t* const front_tags = front_tags_.data();
  Waiting* const front = front_.room.data();
  std::size_t count = 0;
  for (const Waiting state : taken) {
    const std::uint8_t tag = std::exchange(tags[state.place], 0);
    open[state.place] = 0;
    front[count] = state;
    front_tags[count] = tag;
    count += static_cast<std::size_t>(tag != 0);
  }
  front_.count = count;
  if (links_.empty()) return;
  for (const Waiting state : std::span(front, count)) links_[state.place] = state.link;
}

/// Drops the states that are settled, and all but the first entry of any other.
void BucketSearch::sift(Bucket& bucket) {
  std::vector<std::uint8_t> unseen = tags_;
  Waiting* const kept = bucket.room.data();
  std::size_t count = 0;
  for (const Waiting state : std::span(kept, bucket.count)) {
    kept[count] = state;
    count += static_cast<std::size_t>(std::exchange(unseen[state.place], 0) != 0);
  }
  bucket.count = count;
}

/// Makes one move from a batch of the front.
void BucketSearch::push_moves(int way, std::size_t first, std::size_t count) {
  std::uint8_t* const open = open_.data();
  const Waiting* const front = front_.room.data();
  Waiting* sifted = sifted_.data();
  const int add = board_.ways[way].stride * (axis_bits_ + 1) + board_.ways[way].axis;
  const int keep = ~axis_bits_;
  for (auto index = static_cast<std::uint32_t>(first); index < first + count; ++index) {
    const int place = (front[index].place & keep) + add;
    *sifted = {place, index};
    sifted += open[place];
  }

  const int tag_count = tag_count_;
  const Choice* const chosen = &chosen_[way * tag_count * tag_count];
  const std::uint8_t* const tags = tags_.data();
  const std::uint8_t* const front_tags = front_tags_.data();
  Waiting** const tails = tails_.data();
  for (const auto [place, index] : std::span(sifted_.data(), sifted)) {
    const Choice choice = chosen[front_tags[index] * tag_count + tags[place]];
    const auto link = static_cast<std::uint32_t>(front[index].place << move_bits | way);
    *tails[choice.price]++ = {place, link};
    open[place] &= static_cast<int>(choice.leaves_open);
  }
}

void BucketSearch::expand(std::size_t first, std::size_t count) {
  const auto bucket_of = [&](std::size_t price) -> Bucket& {
    return price == 0 ? refused_ : ring_[(level_ + prices_[price]) & (ring_.size() - 1)];
  };
  const std::size_t most_pushes = count * board_.ways.size();
  for (std::size_t price = 0; price < prices_.size(); ++price) {
    Bucket& bucket = bucket_of(price);
    if (bucket.room.size() < bucket.count + most_pushes) make_room(bucket, most_pushes);
    tails_[price] = bucket.room.data() + bucket.count;
  }
  for (int way = 0; way < std::ssize(board_.ways); ++way) push_moves(way, first, count);
  for (std::size_t price = 1; price < prices_.size(); ++price)
    bucket_of(price).count = tails_[price] - bucket_of(price).room.data();
}

std::optional<BucketSearch::Waiting> BucketSearch::search() {
  const std::size_t mask = ring_.size() - 1;
  const int goal = board_.goal << axis_bits_;
  for (;;) {
    for (std::size_t empty = 0; ring_[level_ & mask].count == 0; ++level_)
      if (++empty > mask) return std::nullopt;
    settle(ring_[level_ & mask]);
    if (board_.goal_sort >= 0 || tags_[goal] == 0 || tags_[goal | axis_bits_] == 0)
      for (const Waiting state : std::span(front_.room.data(), front_.count))
        if (board_.is_goal(state.place >> axis_bits_)) return state;
    for (std::size_t first = 0; first < front_.count; first += batch_size)
      expand(first, std::min(batch_size, front_.count - first));
  }
}

}  // namespace flipbeam::fast
