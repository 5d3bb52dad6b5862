#include "flipbeam/table/tuned/ripples.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "flipbeam/grid/zeros.hpp"
#include "flipbeam/table/tuned/searches.hpp"

namespace flipbeam::fast {

Ripples::Ripples(const Map& map)
    : board_(map),
      counts_regions_(judge_of(map).objective == Objective::regions),
      open_(zeros<std::uint8_t>(board_.sorts.size())),
      free_(strides_at(0)),
      paid_(strides_at(std::max(1, map.puzzle->move_costs.most))) {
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

Ripples::Strides Ripples::strides_at(Cost price) const {
  const auto row_from = [&](Sort sort) {
    std::vector<int> row;
    for (int way = 0; way < std::ssize(board_.ways); ++way)
      if (price_of(way, sort) == price) row.push_back(board_.ways[way].stride);
    return row;
  };
  Strides strides;
  for (int sort = first_kind; sort < board_.sort_count; ++sort) {
    strides.width = std::max(strides.width, row_from(sort).size());
    strides.is_by_sort |= row_from(sort) != row_from(first_kind);
  }
  strides.rows.resize(board_.sort_count * strides.width);
  for (int sort = first_kind; sort < board_.sort_count; ++sort)
    std::ranges::copy(row_from(sort), strides.rows.data() + (sort - first_kind) * strides.width);
  return strides;
}

/// A start that is of that kind is not pushed twice, unless it is a hazard too.
void Ripples::push_all(Queue& queue, CellKind::Role role) {
  const auto kind = kind_with(*board_.map.puzzle, role);
  if (!kind) return;
  const std::string_view sorts(reinterpret_cast<const char*>(board_.sorts.data()), open_.size());
  const auto sort = static_cast<char>(first_kind + *kind);
  for (auto at = sorts.find(sort); at < sorts.size(); at = sorts.find(sort, at + 1))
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
  if (counts_regions_) fill_regions();
  while (queue_.head < queue_.tail) {
    if (free_.width > 0) spread(queue_, free_, /*goes_on=*/true);
    queue_.head = bounds_.back();
    bounds_.push_back(queue_.tail);
    if (const auto goal = find_goal()) return goal;
    // The hazard goes first, but never into the goal. It need not follow into cells that were
    // reached before it, since whoever was there is ahead of it beyond them too.
    const std::uint8_t shelter = std::exchange(open_[board_.goal], 0);
    if (hazard_.cells) spread(hazard_, paid_, /*goes_on=*/false);
    open_[board_.goal] = shelter;
    spread(queue_, paid_, /*goes_on=*/false);
  }
  return std::nullopt;
}

Cost Ripples::cost_of_level(int level) const {
  return counts_regions_ ? level + 1 : level * board_.map.puzzle->move_costs.most;
}

std::optional<Cost> Ripples::figure() {
  const Judge& judge = judge_of(board_.map);
  const bool has_won = search().has_value();
  const bool leaves_cells = std::memchr(open_.data(), 1, open_.size()) != nullptr;
  if (judge.asks_route() ? !has_won : judge.objective == Objective::farthest_cell && leaves_cells)
    return std::nullopt;
  const int last = static_cast<int>(bounds_.size()) - 2;
  if (!judge.answer.has("{largest}") || !judge.answer.is_number())
    return std::max(0, cost_of_level(last));
  int largest = 0;
  for (int level = 0; level <= last; ++level)
    largest = std::max(largest, bounds_[level + 1] - bounds_[level]);
  return largest;
}

std::optional<Solution> Ripples::solve() {
  const std::optional<int> goal = search();
  if (!goal) return std::nullopt;
  return board_.solution(cost_of_level(static_cast<int>(bounds_.size()) - 2), 0, retrace(*goal));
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
    [](const Map& map) { return Ripples(map).figure(); },
    [](const Map& map) { return Ripples(map).solve(); }, nullptr,
    [](const Map& map) { return Ripples(map).costs_of_cells(); }};

}  // namespace flipbeam::fast
