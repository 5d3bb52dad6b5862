// Internal: it may change in any release.
#pragma once

#include <optional>

#include "flipbeam/table/tuned/board.hpp"

namespace flipbeam::fast {

/// Dijkstra with no heap and no costs stored. What waits is at most one move dearer than the
/// present, so a ring with a bucket for each cost keeps it in order. A state may wait in several,
/// and is settled by the first that it is taken from.
class BucketSearch {
 public:
  BucketSearch(const Map& map, bool wants_route);

  std::optional<Solution> run();
  Reach reach();

 private:
  /// A place is `cell << axis_bits_ | axis`. A link holds the place before it, and the move.
  struct Waiting {
    int place;
    std::uint32_t link;
  };

  struct Bucket {
    std::vector<Waiting> room;
    std::size_t count = 0;
  };

  /// What a move does, by the tags of its two ends.
  struct Choice {
    std::uint16_t price = 0;  ///< an index into `prices_`
    /// Unless some move onto that tag is cheaper, no later one can do better.
    bool leaves_open = false;
  };

  /// So much of the front is expanded at once, which bounds the room that its moves may need.
  static constexpr std::size_t batch_size = 4096;

  void list_prices();
  void note_best_choices();
  static void grow(Bucket& bucket, std::size_t size);
  void make_room(Bucket& bucket, std::size_t more);
  void grow_front(std::size_t size);

  // The inner loops.
  void open_places();
  std::optional<Waiting> search();
  void settle(Bucket& bucket);
  void sift(Bucket& bucket);
  void expand(std::size_t first, std::size_t count);
  void push_moves(int way, std::size_t first, std::size_t count);

  Board board_;
  int axis_bits_;
  int tag_count_;
  /// For each place, `sort << axis_bits_ | axis` until it is settled. Then it is 0.
  std::vector<std::uint8_t> tags_;
  std::vector<std::uint8_t> open_;    // 1 while a move to the place may be of use
  std::vector<std::uint32_t> links_;  // empty if no route is wanted

  Cost unit_ = 0;                // divides every price
  std::vector<Cost> prices_{0};  // in units. The first stands for a refusal
  std::vector<Choice> chosen_;   // for each way, tag and tag ahead
  std::vector<Waiting*> tails_;  // where the next move of each price goes
  std::vector<Bucket> ring_;     // a power of two of them
  Bucket refused_;
  Bucket front_;  // what has just been settled
  std::vector<std::uint8_t> front_tags_;
  std::vector<Waiting> sifted_;  // whose links are indices into the front
  Cost level_ = 0;
};

}  // namespace flipbeam::fast
