#pragma once

#include <string>
#include <string_view>
#include <utility>

/// A large value crosses to JavaScript far sooner as one text than piece by piece.
namespace flipbeam::js::json {

struct Json {
  /// A missing value. An object leaves it out.
  Json() = default;
  Json(bool truth) : text(truth ? "true" : "false") {}
  Json(int number) : text(std::to_string(number)) {}
  Json(const char*) = delete;

  std::string text;
};

inline Json written(std::string_view text) {
  Json value;
  value.text = text;
  return value;
}

inline Json string(std::string_view text) {
  Json value = written("\"");
  for (const char c : text) {
    if (c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ')
      ((value.text += "\\u00") += static_cast<char>('0' + c / 16)) += "0123456789abcdef"[c % 16];
    else
      value.text += c;
  }
  value.text += '"';
  return value;
}

/// Adds an item to an array, or a named one to an object.
inline void add(Json& whole, const char* name, const Json& item) {
  if (item.text.empty()) return;
  const char closer = std::exchange(whole.text.back(), ',');
  if (whole.text.size() == 2) whole.text.pop_back();
  if (name != nullptr) whole.text.append("\"").append(name).append("\":");
  whole.text.append(item.text) += closer;
}

inline void add_all(Json& /*whole*/) {}
void add_all(Json& whole, const char* name, const Json& value, const auto&... rest) {
  add(whole, name, value);
  add_all(whole, rest...);
}

/// An object with the given names and values, in turn.
Json object(const auto&... names_and_values) {
  Json whole = written("{}");
  add_all(whole, names_and_values...);
  return whole;
}

Json array_of(const auto& range, auto convert) {
  Json whole = written("[]");
  for (const auto& item : range) add(whole, nullptr, convert(item));
  return whole;
}

Json name_of(const auto& names, auto value) {
  return string(names[static_cast<std::size_t>(value)]);
}

}  // namespace flipbeam::js::json
