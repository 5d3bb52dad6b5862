// Reading recordings. tests/api/causes.test.ts does it with real programs, through the bindings.
#include <catch2/catch_test_macros.hpp>
#include <deque>
#include <random>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/format/judge_text.hpp"
#include "flipbeam/lab/trials.hpp"
#include "flipbeam/program/cause.hpp"

namespace flipbeam::program {
namespace {

enum Name : std::uint8_t { queue_name, here_name, next_name, seen_name, name_count };
enum Site : std::uint8_t { pop_site, next_site, guard_site, store_site };

const Source bfs_source{
    .statements = {{StatementKind::plain, 1, {here_name, queue_name}},
                   {StatementKind::loop, 2, {next_name, here_name}},
                   {StatementKind::guard, 2, {next_name, seen_name}},
                   {StatementKind::plain, 2, {queue_name, seen_name, next_name}}},
    .variable_lines = std::vector(name_count, 1)};

/// What a plain BFS would record, if its test of the bounds began at `least_col`.
Recording recorded_bfs(const Map& map, int least_col) {
  Recording recording{.map = map};
  auto& events = recording.events;
  const auto end_line = [&](Site site, bool is_true = false) {
    events.push_back({.site = site, .line = site + 1, .is_true = is_true});
  };
  const auto refuses = [&](int test, std::vector<int> operands, bool is_true) {
    events.push_back({.kind = EventKind::test,
                      .site = test,
                      .line = guard_site + 1,
                      .is_true = is_true,
                      .numbers = std::move(operands)});
    return is_true;
  };
  BitGrid seen(map.walls.rows(), map.walls.cols());
  seen.set(map.start, true);
  for (std::deque queue{map.start}; !queue.empty(); queue.pop_front()) {
    const std::vector here{queue.front().row, queue.front().col};
    events.push_back(
        {.kind = EventKind::pop, .site = pop_site, .variable = queue_name, .numbers = here});
    events.push_back({.kind = EventKind::set,
                      .site = pop_site,
                      .variable = here_name,
                      .is_true = true,
                      .numbers = here});
    end_line(pop_site);
    for (const Direction direction : directions) {
      const Cell cell = neighbour(queue.front(), direction);
      const std::vector next{cell.row, cell.col};
      events.push_back({.kind = EventKind::set,
                        .site = next_site,
                        .variable = next_name,
                        .is_true = true,
                        .numbers = next});
      end_line(next_site);
      const bool is_refused =
          refuses(0, {cell.col, least_col}, cell.col < least_col) ||
          refuses(1, next, !map.walls.contains(cell) || map.walls[cell] || seen[cell]);
      end_line(guard_site, is_refused);
      if (is_refused) continue;
      seen.set(cell, true);
      queue.push_back(cell);
      events.push_back({.kind = EventKind::write,
                        .site = store_site,
                        .variable = seen_name,
                        .key = next,
                        .numbers = {1}});
      events.push_back(
          {.kind = EventKind::push, .site = store_site, .variable = queue_name, .numbers = next});
      end_line(store_site);
    }
  }
  recording.ending = seen[map.goal] ? Ending::right : Ending::wrong;
  return recording;
}

Cause cause_in(const Source& source, const std::vector<Recording>& recordings) {
  const auto shape = find_search_shape(source, recordings);
  std::vector<FollowedSearch> searches;
  searches.reserve(recordings.size());
  for (const Recording& recording : recordings)
    searches.push_back(follow_search(source, shape, recording));
  const auto arrays = find_arrays(searches);
  return find_cause({source, searches, arrays});
}

TEST_CASE("the test that refuses a move of the only route is found") {
  const Map map = read_map("5 2\n11\n01\n11\n10\n11\n", find_judge("boj-2178")->puzzle)->map;
  CHECK(cause_in(bfs_source, {recorded_bfs(map, 0)}).kind == CauseKind::unknown);
  const std::vector recordings{recorded_bfs(map, 1)};
  const Cause cause = cause_in(bfs_source, recordings);
  REQUIRE(cause.kind == CauseKind::refused);
  CHECK(cause.line == guard_site + 1);
  CHECK(recordings[0].events[cause.event].site == 0);
  CHECK(cause.to == Cell{2, 0});
}

TEST_CASE("a damaged recording gives a cause inside it, or none") {
  std::mt19937 random(1);  // NOLINT(cert-msc51-cpp): the same every time
  for (const char* id : {"boj-2178", "boj-2206", "gravity", "laser"}) {
    const Map map = calibration_maps(*find_judge(id)).front();
    for (int round = 0; round < 10; ++round) {
      std::vector recordings{recorded_bfs(map, 0)};
      recordings[0].ending = round % 2 == 0 ? Ending::wrong : Ending::unfinished;
      auto& events = recordings[0].events;
      for (int damage = 0; damage < 3 * round; ++damage) {
        Event& event = events[random() % events.size()];
        if (event.kind == EventKind::line)
          event.kind = random() % 2 == 0 ? EventKind::call : EventKind::leave;
        else
          event.numbers.assign(random() % 4, static_cast<int>(random()));
      }
      CHECK(cause_in(bfs_source, recordings).event < std::ssize(events));
    }
  }
}

TEST_CASE("words that fit no source are not read as events") {
  const Source source = read_source(std::vector{1, 5, 0, 0, 2, 0, 9});
  REQUIRE(source.statements.size() == 1);
  CHECK(source.statements[0].uses == std::vector{0});
  const std::vector words{0, 0, 1, -1, 0, 0, 0, /* no such statement */ 0, 7, 1, -1, 0, 0, 0};
  CHECK(read_events(words, source).size() == 1);
  CHECK(read_events(std::vector{4, 0, 1, 0, 0, 1'000'000, 3}, source).at(0).key == std::vector{3});
}

}  // namespace
}  // namespace flipbeam::program
