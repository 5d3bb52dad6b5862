#include "flipbeam/program/search_shape.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>
#include <utility>

#include "flipbeam/program/taken_values.hpp"

namespace flipbeam::program {
namespace {

/// A search shows its shape early.
constexpr int events_read = 6000;
/// Finding the cells that are tried takes longer, so it is done only for the best few.
constexpr std::size_t most_rivals = 24;

/// How a cursor's cells lie to the cell being visited.
struct Tally {
  int cursor = 0;
  int sightings = 0;
  int moves = 0;
  int stays = 0;

  /// How often its cell is then used as a key or, if it was pushed, is visited.
  int keys = 0;
  bool is_push = false;
  bool is_on_line = false;

  std::set<Cell> offsets;

  bool is_looked_up() const { return 6 * keys >= moves; }

  bool is_trying() const {
    if (is_push) return 2 * keys >= sightings && 2 * moves >= sightings;
    const auto varies = [&](int Cell::* part) {
      return std::ranges::any_of(offsets, [&](Cell offset) { return offset.*part != 0; });
    };
    // Below 100%, to allow for a slip in the table of directions.
    return moves > 0 && 10 * moves >= 7 * sightings &&
           (((is_on_line || varies(&Cell::row)) && varies(&Cell::col)) ||
            (offsets.size() == 1 && moves == sightings && stays == 0));
  }
};

bool is_used_as_key(const Evidence& evidence, const Sighting& sighting) {
  constexpr std::size_t looked_ahead = 20;
  const auto next = evidence.events.subspan(sighting.event);
  const Numbering numbering = evidence.numbering();
  const Point point = sighting.point;
  return std::ranges::any_of(
      next.first(std::min(next.size(), looked_ahead)), [&](const Event& event) {
        return numbering.is_grid()
                   ? std::ranges::contains_subrange(event.key, std::array{point.row, point.col})
                   : std::ranges::contains(numbering.points_in(event.key), point);
      });
}

struct Rival {
  int cursor;
  int origin;
  int spread = 0;
  int sightings = 0;
  int first_event = 0;
};

class ShapeFinder {
 public:
  ShapeFinder(const Source& source, std::span<const Recording> recordings)
      : source_(source),
        cursors_(possible_cursors(source, recordings, events_read)),
        taking_(taking_statements(source, recordings)) {
    for (const Recording& recording : recordings) {
      Evidence& one = evidence_.emplace_back(
          evidence_of(recording.map, first_events(recording, events_read), offsets_));
      one.sightings = sightings_of(source, cursors_, one.events);
      one.by_cursor.resize(cursors_.size());
      for (const Sighting& sighting : one.sightings)
        one.by_cursor[sighting.cursor].push_back(sighting);
    }
  }

  std::optional<SearchShape> find() const {
    std::vector<Rival> rivals = all_rivals();
    const int widest = rivals.empty() ? 0 : std::ranges::max(rivals, {}, &Rival::spread).spread;
    std::erase_if(rivals, [&](const Rival& one) { return 2 * one.spread < widest; });
    std::optional<SearchShape> shape;
    Rival best{};
    int best_score = 0;
    for (std::size_t tried = 0; tried < most_rivals && !rivals.empty(); ++tried) {
      // Of a cell and its copies, the first is the visit.
      const auto next = std::ranges::min_element(rivals, {}, [&](const Rival& one) {
        const bool is_in_loop = source_.statements[cursors_[one.cursor].site].loops > 0;
        return std::tuple(4 * one.spread < 3 * widest, !is_in_loop, one.first_event, -one.spread,
                          one.origin);
      });
      const auto tallies = tallies_around(next->cursor);
      SearchShape rival{cursors_[next->cursor], trying_among(tallies, next->cursor), next->origin};
      const int score = score_of(rival, tallies);
      const Rival own = *next;
      rivals.erase(next);
      // A copy that is made for each direction has more tries, and is no better for that.
      const bool is_copy =
          shape && 3 * own.sightings > 4 * best.sightings && own.spread <= best.spread;
      if (is_copy || 10 * score <= 11 * best_score) continue;
      best = own;
      best_score = score;
      shape = std::move(rival);
    }
    return shape;
  }

 private:
  /// How many tries it explains. Near a corner a search looks the same with rows and columns
  /// swapped, and then its keys tell them apart.
  int score_of(const SearchShape& shape, const std::vector<Tally>& tallies) const {
    int score = 0;
    for (const Tally& tally : tallies) {
      const Cursor& cursor = cursors_[tally.cursor];
      const bool is_used = cursor == shape.visiting || std::ranges::contains(shape.trying, cursor);
      if (is_used && tally.is_trying())
        score = std::max(score, tally.moves + (tally.is_push ? 0 : 2 * tally.keys));
    }
    return score;
  }

  bool is_on_line() const { return evidence_.front().numbering().count() == 1; }

  /// Nothing where the board is too short to tell.
  std::optional<bool> is_move(const Evidence& evidence, Point from, Point to) const {
    const Numbering numbering = evidence.numbering();
    const Cell offset = offset_between(from, to);
    const bool is_straight = (offset.row == 0) != (offset.col == 0);
    if (!is_on_line()) return (is_straight && numbering.is_grid()) || offsets_.contains(offset);
    const BitGrid& walls = numbering.map->walls;
    for (const Cell cell : {numbering.cell_of(from), numbering.cell_of(to)})
      if (!walls.contains(cell) || walls[cell]) return std::nullopt;
    return evidence.links(numbering.cell_of(from), numbering.cell_of(to));
  }

  bool is_call(const Cursor& cursor) const {
    return cursor.kind == EventKind::line &&
           source_.statements[cursor.site].kind == StatementKind::function;
  }

  std::vector<Rival> all_rivals() const {
    std::vector<Rival> rivals;
    for (int at = 0; std::cmp_less(at, cursors_.size()); ++at) {
      const Cursor& cursor = cursors_[at];
      if (cursor.kind != EventKind::line || !taking_.contains(cursor.site)) continue;
      const bool is_recursive =
          is_call(cursor) && std::ranges::any_of(evidence_, [&](const Evidence& one) {
            return recurses(one.events, cursor.site);
          });
      for (int origin = 0; origin <= (is_on_line() ? 0 : 1); ++origin) {
        Rival rival{at, origin};
        for (const Evidence& one : evidence_) {
          rival.spread += spread_of(one, at, origin, is_recursive);
          rival.sightings += static_cast<int>(one.by_cursor[at].size());
          if (!one.by_cursor[at].empty()) rival.first_event = one.by_cursor[at].front().event;
        }
        if (rival.spread <= 0) continue;
        rivals.push_back(rival);
      }
    }
    return rivals;
  }

  void count(Tally& tally, const Evidence& evidence, const Sighting& sighting,
             const Sighting& visit) const {
    const Cell offset = offset_between(visit.point, sighting.point);
    const auto is_a_move = is_move(evidence, visit.point, sighting.point);
    if (!is_a_move) return;
    tally.is_on_line = is_on_line();
    tally.is_push = cursors_[sighting.cursor].kind == EventKind::push;
    // A slide may end where it began, and a flip may stay in its cell.
    tally.stays += offset == Cell{} ? 1 : 0;
    if (offset == Cell{} && !tally.is_push) return;
    ++tally.sightings;
    const auto is_visit_to_it = [&](const Sighting& later) {
      return later.event > sighting.event && later.point == sighting.point;
    };
    if (tally.is_push && std::ranges::any_of(evidence.by_cursor[visit.cursor], is_visit_to_it))
      ++tally.keys;
    if (!*is_a_move) return;
    ++tally.moves;

    tally.keys += !tally.is_push && is_used_as_key(evidence, sighting) ? 1 : 0;
    tally.offsets.insert(offset);
  }

  std::vector<Tally> tallies_around(int visiting) const {
    std::vector<Tally> tallies(cursors_.size());
    for (const Evidence& one : evidence_) {
      CallStack visits;
      int followed = 0;
      for (int at = 0; std::cmp_less(at, one.sightings.size()); ++at) {
        const Sighting& sighting = one.sightings[at];
        for (; followed <= sighting.event; ++followed) visits.follow(one.events[followed]);
        const int around = sighting.cursor == visiting ? visits.begin(at) : visits.top();
        const bool is_beside = sighting.cursor != visiting &&
                               cursors_[sighting.cursor].kind == EventKind::line &&
                               cursors_[sighting.cursor].site == cursors_[visiting].site;
        tallies[sighting.cursor].cursor = sighting.cursor;
        if (around != none && !is_beside)
          count(tallies[sighting.cursor], one, sighting, one.sightings[around]);
      }
    }
    return tallies;
  }

  /// A number has one meaning, and always goes with the same others.
  static bool clash(const Cursor& one, const Cursor& other) {
    if (one.kind == other.kind && one.site == other.site) return true;
    if (one.kind != EventKind::line || other.kind != EventKind::line) return false;
    return one.slots != other.slots && std::ranges::any_of(one.slots, [&](Slot slot) {
             return slot != no_slot && std::ranges::contains(other.slots, slot);
           });
  }

  /// Variables come first, since a key is not reached where a bound refuses the cell.
  int rank_of(const Cursor& cursor) const {
    if (cursor.kind == EventKind::line) return is_call(cursor) ? 1 : 0;
    return 2;
  }

  std::vector<Cursor> trying_among(const std::vector<Tally>& tallies, int visiting) const {
    std::vector<const Tally*> left;
    for (const Tally& tally : tallies)
      if (tally.is_trying()) left.push_back(&tally);
    std::set<Cursor> chosen{cursors_[visiting]};
    bool has_variables = false;
    while (!left.empty()) {
      const auto best = std::ranges::min_element(left, {}, [&](const Tally* tally) {
        return std::tuple(!tally->is_looked_up(), rank_of(cursors_[tally->cursor]), -tally->keys,
                          -tally->moves);
      });
      const Tally& tally = **best;
      const Cursor& cursor = cursors_[tally.cursor];
      left.erase(best);
      // A push always counts, since a fall may be worked out where no cursor sees it.
      const bool is_needed = !has_variables || cursor.kind == EventKind::push ||
                             (rank_of(cursor) == 0 && tally.is_looked_up());
      if (!is_needed ||
          std::ranges::any_of(chosen, [&](const Cursor& other) { return clash(cursor, other); }))
        continue;
      chosen.insert(cursor);
      has_variables |= rank_of(cursor) == 0 && tally.offsets.size() > 1;
    }
    chosen.erase(cursors_[visiting]);
    return {chosen.begin(), chosen.end()};
  }

  const Source& source_;
  std::vector<Cursor> cursors_;
  std::set<int> taking_;
  std::vector<Evidence> evidence_;
  std::set<Cell> offsets_;  // of the puzzle's moves
};

}  // namespace

std::optional<SearchShape> find_search_shape(const Source& source,
                                             std::span<const Recording> recordings) {
  return ShapeFinder(source, recordings).find();
}

}  // namespace flipbeam::program
