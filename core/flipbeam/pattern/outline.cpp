// A search over the ways to read a sample's first case. The matcher then tries each on all of it.
#include <algorithm>
#include <utility>

#include "flipbeam/pattern/pieces.hpp"
#include "flipbeam/pattern/sketch.hpp"

namespace flipbeam::pattern {
namespace {

constexpr std::size_t most_pieces = 10;
constexpr int most_guesses = 1500;

/// What is put round the pieces of one case.
struct Cases {
  Sketch before;
  Sketch after;
  std::size_t lines_before = 0;
  int cost = 0;
  /// Lines of one shape are better told as a block than as cases.
  bool allows_one_line = true;
};

/// The last line, if it is of the kind that ends the cases, such as "0 0" or "END".
std::optional<Piece> end_mark(const Words& line) {
  const auto is_mark = [&](std::string_view word) {
    return word == line[0] && (word == "0" || word == "-1" || word == "#" || word == "." ||
                               word == "*" || word == "END" || word == "end");
  };
  if (!std::ranges::all_of(line, is_mark)) return std::nullopt;
  std::string text;
  for (const auto word : line) text.append(text.empty() ? "" : " ").append(word);
  return Piece{.choices = {{{.kind = Item::Kind::word, .values = text}}}};
}

class OutlineSearch {
 public:
  explicit OutlineSearch(std::string_view sample) : sample_(sample) {
    for (const auto line : lines_of(sample)) lines_.push_back(words_of(line));
    while (!lines_.empty() && lines_.back().empty()) lines_.pop_back();
  }

  std::optional<Sketch> run() {
    if (lines_.empty()) return std::nullopt;
    search_with({});
    const Piece some_times{.kind = Line::Kind::times};
    if (lines_.size() > 2 && lines_[0].size() == 1 && number_in(lines_[0][0]) > 0) {
      const Piece counter{.choices = {{{.name = "t"}}}};
      search_with({{counter, {Line::Kind::times, "t"}}, {}, 1, 12, false});
    }
    if (const auto mark = end_mark(lines_.back())) search_with({{some_times}, {*mark}, 0, 16});
    search_with({{some_times}, {}, 0, 45});
    return best_;
  }

 private:
  void search_with(Cases cases) {
    cases_ = std::move(cases);
    guesses_ = 0;
    extend(cases_.lines_before, cases_.cost, {});
  }

  void consider(std::size_t next_line, int cost) {
    if (cases_.before.empty() && next_line < lines_.size()) return;
    if (pieces_.size() == 1 && !cases_.allows_one_line) return;
    Sketch whole = cases_.before;
    for (const Piece& piece : pieces_)
      whole.emplace_back(piece).is_indented = !cases_.before.empty();
    whole.insert(whole.end(), cases_.after.begin(), cases_.after.end());
    // Cases take all the lines that they can, so they must not be able to take the end mark.
    if (!cases_.after.empty()) keep_off_mark(whole[cases_.before.size()]);
    if (!match_sketch(whole, sample_)) return;
    best_ = std::move(whole);
    best_cost_ = cost;
  }

  void keep_off_mark(Piece& first) const {
    Slot& slot = first.choices[0][0];
    if (slot.kind == Item::Kind::number)
      slot.values = lines_.back()[0] == "0" ? "1..4e18" : "0..4e18";
    else if (slot.kind == Item::Kind::letters && lines_.back()[0].size() == 1)
      slot.values = "a-zA-Z0-9()[]";
  }

  /// After a grid, another count is more often one of queries than of a second grid's rows.
  bool follows_other_grid(const Piece& piece) const {
    return piece.kind == Line::Kind::grid && !pieces_.empty() &&
           pieces_.back().kind == Line::Kind::grid && pieces_.back().count != piece.count;
  }

  void extend(std::size_t line, int cost, const std::vector<Named>& names) {
    if (line == lines_.size() || pieces_.size() == most_pieces) return;
    for (Guess& guess : guess_pieces(std::span(lines_).subspan(line), names)) {
      const int total = cost + guess.cost + (follows_other_grid(guess.piece) ? 6 : 0);
      if (best_ && total >= best_cost_) continue;
      if (++guesses_ > most_guesses) return;
      pieces_.push_back(std::move(guess.piece));
      consider(line + guess.lines, total);
      extend(line + guess.lines, total, guess.names);
      pieces_.pop_back();
    }
  }

  std::string_view sample_;
  std::vector<Words> lines_;
  Cases cases_;
  Sketch pieces_;
  int guesses_ = 0;
  std::optional<Sketch> best_;
  int best_cost_ = 0;
};

}  // namespace

std::optional<Sketch> find_outline(std::string_view sample) { return OutlineSearch(sample).run(); }

}  // namespace flipbeam::pattern
