#include "rivals.hpp"

#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <deque>
#include <limits>
#include <utility>
#include <vector>

namespace rivals {
namespace {

/// The text serves as the grid: a cell is an index into it, and line ends fence the rows.
/// A state is cell × layers + layer, and for_each_move calls visit(next state, cost).
struct Board {
  Board(std::string_view text, char wall_sign)
      : cells(text.substr(text.find('\n') + 1)),
        size(static_cast<int>(cells.size())),
        stride(static_cast<int>(cells.find('\n')) + 1),
        wall(wall_sign) {}

  bool contains(int cell) const { return cell >= 0 && cell < size && cells[cell] != '\n'; }
  bool is_open(int cell) const { return contains(cell) && cells[cell] != wall; }
  int first(char sign) const { return static_cast<int>(cells.find(sign)); }

  std::string_view cells;
  int size;
  int stride;
  char wall;
};

struct Gravity : Board {
  explicit Gravity(std::string_view text) : Board(text, '#') {}
  static constexpr int layers = 2;
  std::vector<int> starts{first('C') * 2};
  int goal = first('D');

  void for_each_move(int state, auto visit) const {
    const int cell = state / 2;
    const int pull = state % 2 == 0 ? stride : -stride;
    if (!is_open(cell) || !contains(cell + pull)) return;
    if (is_open(cell + pull)) return visit(state + 2 * pull, 0);
    for (const int step : {-1, 1})
      if (is_open(cell + step)) visit(state + 2 * step, 0);
    visit(state ^ 1, 1);
  }
};

struct Laser : Board {
  explicit Laser(std::string_view text) : Board(text, '*') {}
  static constexpr int layers = 2;
  std::vector<int> starts{first('C') * 2, first('C') * 2 + 1};
  int goal = static_cast<int>(cells.rfind('C'));

  void for_each_move(int state, auto visit) const {
    const int cell = state / 2;
    const int along = state % 2 == 0 ? 1 : stride;
    if (!is_open(cell)) return;
    for (const int step : {-along, along})
      if (is_open(cell + step)) visit(state + 2 * step, 0);
    visit(state ^ 1, 1);
  }
};

struct Walls : Board {
  explicit Walls(std::string_view text) : Board(text, '1') {}
  static constexpr int layers = 1;
  std::vector<int> starts{0};
  int goal = size - 2;

  void for_each_move(int cell, auto visit) const {
    if (!contains(cell)) return;
    for (const int step : {-1, 1, -stride, stride})
      if (contains(cell + step)) visit(cell + step, cells[cell + step] == wall ? 1 : 0);
  }
};

int solve_by(std::string_view puzzle, std::string_view text, auto search) {
  if (puzzle == "gravity") return search(Gravity(text));
  return puzzle == "laser" ? search(Laser(text)) : search(Walls(text));
}

template <class Puzzle>
int zero_one_bfs(const Puzzle& puzzle) {
  std::vector<int> best(puzzle.size * Puzzle::layers, std::numeric_limits<int>::max());
  std::deque<int> deque(puzzle.starts.begin(), puzzle.starts.end());
  for (const int start : puzzle.starts) best[start] = 0;
  while (!deque.empty()) {
    const int state = deque.front();
    const int so_far = best[state];
    deque.pop_front();
    if (state / Puzzle::layers == puzzle.goal) return so_far;
    puzzle.for_each_move(state, [&](int next, int cost) {
      if (so_far + cost >= best[next]) return;
      best[next] = so_far + cost;
      if (cost == 0)
        deque.push_front(next);
      else
        deque.push_back(next);
    });
  }
  return -1;
}

struct Edge {
  int cost;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                 boost::no_property, unsigned, unsigned>;

/// Throwing is how Boost.Graph stops a search.
struct Arrived {
  unsigned state;
};

struct StopAtGoal : boost::default_dijkstra_visitor {
  int goal;
  int layers;

  void examine_vertex(unsigned state, const Graph& /*graph*/) const {
    if (static_cast<int>(state) / layers == goal) throw Arrived{state};
  }
};

template <class Puzzle>
int dijkstra(const Puzzle& puzzle) {
  const int source = puzzle.size * Puzzle::layers;  // one more state, which leads to the starts
  std::vector<std::pair<unsigned, unsigned>> ends;
  std::vector<Edge> edges;
  const auto add = [&](int from, int to, int cost) {
    ends.emplace_back(from, to);
    edges.push_back({cost});
  };
  for (int state = 0; state < source; ++state)
    puzzle.for_each_move(state, [&](int next, int cost) { add(state, next, cost); });
  for (const int start : puzzle.starts) add(source, start, 0);
  const Graph graph(boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(), source + 1);

  std::vector<int> best(source + 1);
  try {
    boost::dijkstra_shortest_paths_no_color_map(
        graph, source,
        boost::weight_map(get(&Edge::cost, graph))
            .distance_map(best.data())
            .visitor(StopAtGoal{{}, puzzle.goal, Puzzle::layers}));
  } catch (const Arrived& arrived) {
    return best[arrived.state];
  }
  return -1;
}

}  // namespace

int with_deque(std::string_view puzzle, std::string_view text) {
  return solve_by(puzzle, text, [](const auto& rules) { return zero_one_bfs(rules); });
}

int with_boost(std::string_view puzzle, std::string_view text) {
  return solve_by(puzzle, text, [](const auto& rules) { return dijkstra(rules); });
}

unsigned char one_pass(std::string_view text) {
  unsigned char sum = 0;
  for (const char byte : text) sum += byte;
  return sum;
}

}  // namespace rivals
