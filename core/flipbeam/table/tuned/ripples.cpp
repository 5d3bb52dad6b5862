#include "flipbeam/table/tuned/ripples.hpp"

#include <algorithm>
#include <utility>

#include "flipbeam/grid/zeros.hpp"
#include "flipbeam/model/objective.hpp"
#include "flipbeam/table/tuned/regions.hpp"
#include "flipbeam/table/tuned/searches.hpp"

namespace flipbeam::fast {
namespace {

/// Each stride takes the first place that its sort has free, so that four arrows are one move.
void add_by_sort(std::vector<int>& all, std::span<const int> by_sort) {
  for (std::size_t sort = 0; sort < by_sort.size(); ++sort) {
    if (by_sort[sort] == 0) continue;
    std::size_t place = sort;
    while (place < all.size() && all[place] != 0) place += by_sort.size();
    if (place >= all.size()) all.resize(all.size() + by_sort.size());
    all[place] = by_sort[sort];
  }
}

bool counts_regions(const Map& map) { return judge_of(map).objective == Objective::regions; }

std::optional<Cost> figure_on(const Map& map) {
  if (!counts_regions(map)) return Ripples(map).figure();
  Regions regions(map);
  if (!judge_of(map).answer.has("{largest}")) return regions.count();
  return figure_of(map, regions.numbers_of_cells());
}

std::vector<Cost> costs_on(const Map& map) {
  return counts_regions(map) ? Regions(map).numbers_of_cells() : Ripples(map).costs_of_cells();
}

Reach reach_on(const Map& map) {
  const std::vector<Cost> costs = costs_on(map);
  BitGrid cells(map.walls.rows(), map.walls.cols());
  for_each_cell(cells, [&](Cell cell) {
    if (costs[map.index_of(cell)] != unreached) cells.set(cell);
  });
  return {std::move(cells), {}, judge_of(map).marks_start() && starts_of(map).empty()};
}

}  // namespace

Ripples::Ripples(const Map& map)
    : board_(map),
      open_(zeros<std::uint8_t>(board_.sorts.size())),
      free_(list_strides(/*are_free=*/true)),
      paid_(list_strides(/*are_free=*/false)) {
  lay_open_cells();
  for (Queue* queue : {&queue_, &hazard_})
    if (queue == &queue_ || kind_with(*map.puzzle, CellKind::Role::hazard))
      // NOLINTNEXTLINE(modernize-avoid-c-arrays)
      queue->cells = std::make_unique_for_overwrite<int[]>(map.walls.area() + 1);

  if (map.start != nowhere && !map.walls[map.start]) push(queue_, board_.index_of(map.start));
  push_all(queue_, CellKind::Role::start);
  push_all(hazard_, CellKind::Role::hazard);
  mark_goals();
}

int Ripples::least_price(int stride, Sort from) const {
  int price = Step::too_dear;
  for (int way = 0; way < std::ssize(board_.ways); ++way)
    if (board_.ways[way].stride == stride) price = std::min(price, price_of(way, from));
  return price;
}

/// A move that is free only from some cells counts as paid from all. Making it again does no harm.
Ripples::Strides Ripples::list_strides(bool are_free) const {
  const std::vector<Way>& ways = board_.ways;
  Strides strides;
  for (const Way& way : ways) {
    if (&*std::ranges::find(ways, way.stride, &Way::stride) != &way) continue;
    std::vector<int> by_sort(board_.sort_count);
    int free_sorts = 0;
    int taken_sorts = 0;
    for (int sort = first_kind; sort < board_.sort_count; ++sort) {
      const int price = least_price(way.stride, sort);
      if (price == 0) ++free_sorts;
      if (are_free ? price != 0 : price == int{Step::too_dear}) continue;
      by_sort[sort] = way.stride;
      ++taken_sorts;
    }
    if (taken_sorts == (are_free ? 0 : free_sorts)) continue;
    if (taken_sorts == board_.sort_count - first_kind)
      strides.from_any.push_back(way.stride);
    else
      add_by_sort(strides.by_sort, by_sort);
  }
  return strides;
}

/// A start that is of that kind is not pushed twice, unless it is a hazard too.
void Ripples::push_all(Queue& queue, CellKind::Role role) {
  const auto kind = kind_with(*board_.map.puzzle, role);
  if (!kind) return;
  const auto next = [&](std::size_t at) { return find_byte(board_.sorts, at, first_kind + *kind); };
  for (std::size_t at = next(0); at < open_.size(); at = next(at + 1))
    if (open_[at] != 0 || &queue == &hazard_) push(queue, static_cast<int>(at));
}

void Ripples::mark_goals() {
  const Map& map = board_.map;
  const Judge& judge = judge_of(map);
  if (!judge.asks_route() || (board_.goal_sort < 0 && !judge.exits_at_edge())) return;
  goals_ = zeros<std::uint8_t>(open_.size());
  if (board_.goal_sort >= 0) mark_sort(board_, board_.goal_sort, goals_.data());
  goals_[board_.goal] = 1;
  for (int row = 0; judge.exits_at_edge() && row < map.walls.rows(); ++row)
    for (Cell cell{row, 0}; cell.col < map.walls.cols(); ++cell.col)
      if (!map.is_on_edge(cell))
        cell.col = map.walls.cols() - 2;
      else if (judge.exit == Exit::off_edge || cell != map.start)
        goals_[board_.index_of(cell)] = 1;
}

std::optional<int> Ripples::search() {
  while (queue_.head < queue_.tail) {
    while (!free_.empty() && queue_.head < queue_.tail) spread(queue_, free_);
    queue_.head = bounds_.back();
    bounds_.push_back(queue_.tail);
    if (const auto goal = find_goal()) return goal;
    // The hazard goes first, but never into the goal. It need not follow into cells that were
    // reached before it, since whoever was there is ahead of it beyond them too.
    const std::uint8_t shelter = std::exchange(open_[board_.goal], 0);
    if (hazard_.cells) spread(hazard_, paid_);
    open_[board_.goal] = shelter;
    spread(queue_, paid_);
  }
  return std::nullopt;
}

Cost Ripples::cost_of_level(int level) const { return level * board_.map.puzzle->move_costs.most; }

std::optional<Cost> Ripples::figure() {
  const Judge& judge = judge_of(board_.map);
  const bool has_won = search().has_value();
  if (judge.asks_route() && !has_won) return std::nullopt;
  if (judge.objective == Objective::farthest_cell && find_byte(open_, 0, 1) < open_.size())
    return std::nullopt;
  return std::max(0, cost_of_level(static_cast<int>(bounds_.size()) - 2));
}

std::optional<Solution> Ripples::solve() {
  const std::optional<int> goal = search();
  if (!goal) return std::nullopt;
  return replayed(board_.map, cost_of_level(static_cast<int>(bounds_.size()) - 2), 0,
                  retrace(*goal));
}

std::vector<Cost> Ripples::costs_of_cells() {
  search();
  std::vector<Cost> costs(open_.size(), unreached);
  for (int level = 0; level + 1 < std::ssize(bounds_); ++level)
    for (int at = bounds_[level], cost = cost_of_level(level); at < bounds_[level + 1]; ++at)
      costs[queue_.cells[at]] = cost;
  const BitGrid& grid = board_.map.walls;
  for (int row = 0; row < grid.rows(); ++row)
    std::copy_n(&costs[board_.index_of({row, 0})], grid.cols(), &costs[row * grid.cols()]);
  costs.resize(grid.area());
  return costs;
}

constinit const TunedSolver by_ripples{
    figure_on, [](const Map& map) { return Ripples(map).solve(); }, reach_on, costs_on};

}  // namespace flipbeam::fast
