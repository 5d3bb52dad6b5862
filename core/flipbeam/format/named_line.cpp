// A number line as people write it down: `N = 5, K = 17`, in any order and on any lines.
#include <algorithm>
#include <array>
#include <string>

#include "flipbeam/format/input.hpp"
#include "flipbeam/format/stated.hpp"
#include "flipbeam/model/number_line.hpp"

namespace flipbeam::text {
namespace {

/// No one writes a few numbers in more text than this.
constexpr std::size_t longest_named_text = 1 << 16;

/// A line's parameter, from its own name or the letter that the judges' statements have for it.
/// Empty for any other name.
std::string_view parameter_called(std::string_view name) {
  constexpr auto letters = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"last", "f"}, {"start", "ns"}, {"goal", "kg"}, {"up", "u"}, {"down", "d"}});
  for (const auto& [parameter, its] : letters)
    if (name == parameter || (name.size() == 1 && its.contains(name))) return parameter;
  return {};
}

void take_parameter(Source& source, std::span<const NamedNumber> numbers, int index, Map& map) {
  const auto [name, least, widest, usual] = map.puzzle->parameters[index];
  const bool has_last = map.puzzle->table->line.last == NumberLine::Last::given;
  const int most = has_last && (name == "start" || name == "goal") ? map.parameters[0] : widest;
  const NamedNumber* taken = nullptr;
  for (const NamedNumber& number : numbers) {
    if (parameter_called(number.name) != name) continue;
    if (!number.is_whole || number.value < least || number.value > most)
      source.refuse(number.at, ProblemCode::bad_number, least, most);
    if (taken != nullptr && taken->value != number.value)
      source.refuse(number.at, {.code = ProblemCode::two_parameters,
                                .found = number.value,
                                .expected = taken->value,
                                .sign = number.name});
    taken = &number;
  }
  if (taken != nullptr)
    map.parameters[index] = std::clamp(taken->value, least, most);
  else
    source.refuse(numbers.back().at,
                  {.code = ProblemCode::missing_parameter, .sign = std::string(name)});
}

}  // namespace

std::optional<NumberMaps> read_named_line(Source& source) {
  // The K beside a grid is no place on a line.
  if (source.text.size() > longest_named_text || source.text.contains('[')) return std::nullopt;
  std::vector<NamedNumber> numbers = named_numbers(source.text);
  std::erase_if(numbers, [](const NamedNumber& one) { return parameter_called(one.name).empty(); });
  if (numbers.empty() || source.records.empty()) return std::nullopt;

  source.error.reset();
  Map map = blank_map(source.judge, 1, 1);
  const auto parameters = map.puzzle->parameters;
  for (const NamedNumber& number : numbers)
    if (!std::ranges::contains(parameters, parameter_called(number.name), &Parameter::name))
      source.refuse(number.at, {.code = ProblemCode::unused_value, .sign = number.name});
  for (int index = 0; index < std::ssize(parameters); ++index)
    take_parameter(source, numbers, index, map);
  if (source.error) return std::nullopt;
  lay_out_line(map);

  // From the line of the first number to that of the last.
  const auto record_at = [&](const char* place) {
    const auto later = std::ranges::upper_bound(
        source.records, place, {}, [](const Record& record) { return start_of(record.whole); });
    return later == source.records.begin() ? later : later - 1;
  };
  return NumberMaps{{std::move(map)},
                    {record_at(numbers.front().at), record_at(numbers.back().at) + 1}};
}

}  // namespace flipbeam::text
