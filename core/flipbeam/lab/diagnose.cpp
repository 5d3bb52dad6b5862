#include "flipbeam/lab/diagnose.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "flipbeam/catalogue/registry.hpp"
#include "flipbeam/solve/solve.hpp"

namespace flipbeam {
namespace {

constexpr double lowest_score = std::numeric_limits<double>::lowest();
constexpr int most_at_once = 3;
/// Fewer observations than this leave room for chance.
constexpr std::size_t a_handful = 12;

/// One way of writing one mistake.
struct Member {
  const Mistake* mistake;
  std::size_t variant;

  friend auto operator<=>(const Member&, const Member&) = default;
};

/// That a program has these mistakes.
struct Theory {
  std::vector<Member> members;  // in the catalogue's order
  Evidence evidence;
  double score = 0;

  bool has(const Mistake* mistake) const {
    return std::ranges::contains(members, mistake, &Member::mistake);
  }
};

/// All of them as one mistake. Nothing if they cannot be had together.
std::optional<Mistake> as_one(std::span<const Member> members) {
  Mistake whole{.variants = {{}}};
  for (const auto [mistake, variant] : members) {
    const auto both = combined(whole.variants[0], mistake->variants[variant]);
    if (!both) return std::nullopt;
    whole.variants[0] = *both;
    whole.order_matters = whole.order_matters || mistake->order_matters;
  }
  return whole;
}

bool prints(std::span<const Member> members, const Observation& seen) {
  const auto whole = as_one(members);
  return whole && can_print(*whole, seen);
}

/// Keeps the highest score first, and the earlier among equals.
void insert_ranked(std::vector<Theory>& theories, Theory theory) {
  const auto lower = [&](const Theory& other) { return other.score < theory.score; };
  theories.insert(std::ranges::find_if(theories, lower), std::move(theory));
}

/// Within this much log-likelihood of the best, the evidence does not tell suspects apart.
double margin_among(std::size_t observations) {
  return 1 + 0.04 * static_cast<double>(observations);
}

/// For each mistake that could have printed them.
std::vector<Weighing> weighings_for(std::span<const Observation> observations) {
  std::vector<Weighing> weighings;
  const Judge& judge = judge_of(observations.front().map);
  for (const Mistake& mistake : pitfalls_of(*judge.puzzle).mistakes)
    if (!mistake.is_slow() && mistake.applies_to(judge))
      weighings.emplace_back(mistake, observations);
  return weighings;
}

/// Always weighs the mistake that is ahead, and returns the first to be done.
const Evidence& weigh_leader(std::span<Weighing> weighings) {
  for (;;) {
    Weighing& leader = *std::ranges::max_element(weighings, {}, &Weighing::score);
    if (leader.is_done()) return leader.best();
    leader.weigh_next();
  }
}

/// One for each variant of each mistake. A score under `least` may be too high.
std::vector<Theory> single_theories(std::span<Weighing> weighings, double least = lowest_score) {
  std::vector<Theory> theories;
  for (Weighing& weighing : weighings) {
    weighing.weigh_on(least);
    const Mistake& mistake = weighing.mistake();
    for (std::size_t variant = 0; const Evidence& evidence : weighing.readings()) {
      // The first variant stands for all of them together.
      const Member member{&mistake, variant++ % mistake.variants.size()};
      insert_ranked(theories, {{member}, evidence, evidence.log_likelihood});
    }
  }
  return theories;
}

std::vector<Suspect> suspects_among(std::span<const Theory> singles, std::size_t observations) {
  const double margin = margin_among(observations);
  std::vector<Suspect> suspects;
  double best = 0;
  for (const auto& [members, evidence, score] : singles) {
    const Mistake* mistake = members[0].mistake;
    if (!evidence.fits() || std::ranges::contains(suspects, mistake, &Suspect::mistake)) continue;
    if (suspects.empty()) best = score;
    const bool likeliest = score >= best - margin;
    // Among those that cannot be told apart, the puzzle lists the commoner mistake first.
    const auto rarer = [&](const Suspect& other) {
      return score > best - 1 && other.mistake > mistake;
    };
    suspects.insert(std::ranges::find_if(suspects, rarer),
                    {mistake, evidence.explained, likeliest});
  }
  return suspects;
}

/// The theory with each further mistake that mends some of its misses, those that mend most first.
std::vector<Theory> extensions_of(const Theory& base, std::span<const Theory> singles) {
  constexpr std::size_t misses_tried = 10;
  const auto& misses = base.evidence.contradicted;
  const std::size_t stride = misses.size() / misses_tried + 1;
  std::vector<Theory> extensions;
  for (const Theory& single : singles) {
    const Member further = single.members[0];
    if (base.has(further.mistake)) continue;
    Theory theory{base.members};
    theory.members.insert(std::ranges::lower_bound(theory.members, further), further);
    for (std::size_t at = 0; at < misses.size(); at += stride)
      theory.score += prints(theory.members, *misses[at]) ? 1 : 0;
    if (theory.score > 0) insert_ranked(extensions, std::move(theory));
  }
  return extensions;
}

bool order_matters(const Theory& theory) {
  return std::ranges::any_of(theory.members, [](Member one) { return one.mistake->order_matters; });
}

/// The theories of one more mistake, best first. A beam search: there are hundreds of combinations,
/// and those that depend on the order of moves are dear to weigh.
std::vector<Theory> larger_theories(std::span<const Theory> bases, std::span<const Theory> singles,
                                    std::span<const Observation> observations) {
  constexpr int beam = 4;
  // What a further mistake must gain: one answer mended, or less among a handful.
  const double price = observations.size() < a_handful ? 3 : 5;
  std::vector<Theory> larger;
  for (int base_rank = 0; const Theory& base : bases) {
    const bool is_leading = base_rank++ < beam;
    if (!is_leading && (base.members.size() > 1 || order_matters(base))) continue;
    int dear_ones = is_leading ? beam - 1 : 0;
    for (Theory& theory : extensions_of(base, singles)) {
      const auto whole = as_one(theory.members);
      if (!whole || std::ranges::contains(larger, theory.members, &Theory::members)) continue;
      if (whole->order_matters && dear_ones-- <= 0) continue;
      Weighing weighing(*whole, observations);
      weighing.weigh_on(lowest_score);
      theory.evidence = weighing.readings().front();
      theory.score =
          theory.evidence.log_likelihood - price * static_cast<double>(base.members.size());
      insert_ranked(larger, std::move(theory));
    }
  }
  return larger;
}

std::vector<Theory> all_theories(const std::vector<Theory>& singles,
                                 std::span<const Observation> observations) {
  std::vector<Theory> all = singles;
  std::vector<Theory> latest = singles;
  for (int size = 2; size <= most_at_once && !all.front().evidence.contradicted.empty(); ++size) {
    latest = larger_theories(latest, singles, observations);
    for (const Theory& theory : latest) insert_ranked(all, theory);
  }
  return all;
}

/// Puts first the one without which the answer could not be printed, or that prints it alone.
std::vector<const Mistake*> cause_first(std::span<const Member> members, const Observation& shown) {
  std::vector<const Mistake*> mistakes;
  int most_blame = -1;
  for (const Member& member : members) {
    std::vector others(members.begin(), members.end());
    std::erase(others, member);
    const int blame = (prints(others, shown) ? 0 : 2) + (prints({&member, 1}, shown) ? 1 : 0);
    mistakes.insert(blame > most_blame ? mistakes.begin() : mistakes.end(), member.mistake);
    most_blame = std::max(most_blame, blame);
  }
  return mistakes;
}

/// Drops those that another theory, nearly as good as the best, does without.
void keep_undisputed(std::vector<const Mistake*>& members, std::span<const Theory> theories) {
  for (const Theory& rival : theories) {
    if (rival.score < theories.front().score - 1.5) return;
    std::erase_if(members, [&](const Mistake* member) { return !rival.has(member); });
  }
}

}  // namespace

std::vector<Suspect> diagnose(std::span<const Observation> observations) {
  if (observations.empty()) return {};
  std::vector<Weighing> weighings = weighings_for(observations);
  return suspects_among(single_theories(weighings), observations.size());
}

Explanation explain(std::span<const Observation> observations) {
  const auto shown = std::ranges::find_if(observations, [](const Observation& seen) {
    return seen.printed != judged_answer(seen.map);
  });
  if (shown == observations.end()) return {};
  std::vector<Weighing> weighings = weighings_for(observations);
  if (weighings.empty()) return {};
  // Most programs have one mistake. If that accounts for every answer, those far behind it can
  // wait.
  const Evidence& best_single = weigh_leader(weighings);
  const bool is_enough = best_single.fits() && best_single.contradicted.empty();
  const std::vector<Theory> singles = single_theories(
      weighings,
      is_enough ? best_single.log_likelihood - margin_among(observations.size()) : lowest_score);

  const std::vector<Theory> theories = all_theories(singles, observations);
  const Theory& best = theories.front();
  // Enough mistakes at once can print one number everywhere, and so can a program with no search.
  const bool is_constant = observations.size() >= a_handful &&
                           std::ranges::all_of(observations, [&](const Observation& seen) {
                             return seen.printed == shown->printed;
                           });
  if (!is_constant && best.members.size() > 1 && best.evidence.fits() &&
      prints(best.members, *shown)) {
    std::vector<const Mistake*> members = cause_first(best.members, *shown);
    if (observations.size() < a_handful) keep_undisputed(members, theories);
    if (!members.empty()) return {members, members.size() > 1, best.evidence.explained};
  }

  Explanation alone;
  for (const Suspect& suspect : suspects_among(singles, observations.size())) {
    if (!suspect.likeliest || !can_print(*suspect.mistake, *shown)) continue;
    alone.mistakes.push_back(suspect.mistake);
    alone.explained = std::max(alone.explained, suspect.explained);
  }
  return alone;
}

}  // namespace flipbeam
