#include <algorithm>
#include <utility>

#include "flipbeam/model/signs.hpp"
#include "flipbeam/problem_file/sections.hpp"

namespace flipbeam::section {
namespace {

using CellRole = CellKind::Role;

constexpr int most_cell_rows = 20;
constexpr int most_keys = 8;

enum Is : std::uint8_t { ground, wall, key, start, hazard, ball, pad };

Is read_is(Draft& draft) {
  constexpr std::string_view all = "ground|wall|key|start|hazard|ball|pad";
  std::string_view offered = "ground|wall|key|hazard|ball|pad";
  if (!draft.judge.asks_route()) offered = "ground|wall|key|start|pad";
  if (draft.judge.objective == Objective::regions) offered = "ground|wall";
  return static_cast<Is>(draft.choose("is", offered, all));
}

/// Adds a kind, and one like it for each later sign up to `through`. Each ground is one higher.
void add_series(Draft& draft, CellKind kind) {
  draft.definition.kinds.push_back(kind);
  if (!is_in_word(kind.sign)) return;
  const std::string_view through = draft.file.text("through", 1);
  if (through.empty()) return;
  // Digits, capitals and small letters each have a block of 32 codes.
  if (!is_in_word(through[0]) || through[0] <= kind.sign || through[0] / 32 != kind.sign / 32) {
    draft.file.refuse("through", "series");
    return;
  }
  while (kind.sign != through[0]) {
    ++kind.sign;
    if (kind.role == CellRole::ground && draft.judge.objective != Objective::regions) ++kind.height;
    if (draft.signs.contains(kind.sign)) {
      draft.file.refuse("through", std::string("taken ") + kind.sign);
      return;
    }
    draft.signs += kind.sign;
    draft.definition.kinds.push_back(kind);
  }
}

void read_ground(Draft& draft, char sign) {
  FileReader& file = draft.file;
  CellKind kind{file.text("name", 24), sign};
  if (draft.judge.objective != Objective::regions) {
    kind.number = file.number("cost", 0, 99, 0);
    const int arrow = file.choice("arrow", "none|left|right|up|down");
    if (arrow > 0) kind.arrow = directions[arrow - 1];
    draft.posed.isotropic &= arrow == 0;
    kind.height = file.number("height", 0, 99, 0);
    // Marked ends lie on the first, and one must be able to stop on them.
    kind.is_slippery = !draft.definition.kinds.empty() && file.flag("slippery");
  } else if (!draft.definition.kinds.empty()) {
    std::string earlier;
    for (const CellKind& other : draft.definition.kinds)
      if (other.like == 0) earlier += other.sign;
    const std::string_view like = file.text("like", 1);
    if (!earlier.contains(like)) file.refuse("like", "stranger " + earlier);
    if (!like.empty()) kind.like = like[0];
  }
  add_series(draft, kind);
}

void read_key(Draft& draft, char sign) {
  std::vector<CellKind>& kinds = draft.definition.kinds;
  if (draft.key_count == most_keys) draft.file.refuse("is", "many", 0, most_keys);
  const char door = draft.read_sign("door", draft.signs, "", /*optional=*/true);
  kinds.push_back({"key", sign, CellRole::key, draft.key_count});
  if (door != 0) kinds.push_back({"door", door, CellRole::door, draft.key_count});
  draft.key_count = std::min(draft.key_count + 1, most_keys);
}

void add_only_one(Draft& draft, CellKind kind) {
  if (draft.has(kind.role)) draft.file.refuse("is", "many", 0, 1);
  if (kind.is_source()) draft.judge.source = kind.sign;
  draft.definition.kinds.push_back(kind);
}

}  // namespace

void read_cells(Draft& draft) {
  FileReader& file = draft.file;
  Judge& judge = draft.judge;
  for (int row = 1; file.enter("cells", row) || row == 1; ++row) {
    if (row > most_cell_rows) {
      file.refuse("sign", "many", 0, most_cell_rows);
      break;
    }
    const char sign = draft.read_sign("sign", draft.signs);
    // The first is what erasing leaves.
    const Is is = row == 1 ? ground : read_is(draft);
    if (sign == minus_sign && is != wall) file.refuse("sign", "minus");
    if (is == ground) read_ground(draft, sign);
    if (is == key) read_key(draft, sign);
    if (is == pad) add_series(draft, {"pad", sign, CellRole::pad});
    if (is == start) add_only_one(draft, {"start", sign, CellRole::start});
    if (is == hazard) add_only_one(draft, {"hazard", sign, CellRole::hazard});
    if (is == ball) add_only_one(draft, {"ball", sign, CellRole::ball});
    if (is == wall && std::exchange(judge.wall, sign) != 0) file.refuse("is", "many", 0, 1);
  }
  judge.open = draft.definition.kinds.front().sign;
}

void read_numbers(Draft& draft) {
  FileReader& file = draft.file;
  file.enter("numbers");
  // A sum of larger ones would not fit in a route's segment.
  const bool are_added =
      !draft.table.counts_dearest_move && draft.judge.objective != Objective::regions;
  const int highest = are_added ? 999 : 1'000'000;
  const int least = file.number("least", 0, highest - 1, 0);
  draft.definition.numbers = {least,
                              file.number("most", least + 1, highest, std::max(99, least + 1))};
  draft.judge.open = '.';
}

}  // namespace flipbeam::section
