#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>
#include <vector>

/// JavaScript values whose TypeScript types the emitted declarations can name.
namespace flipbeam::js {

using emscripten::val;

template <std::size_t N>
struct TypeName {
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a string literal is one
  constexpr TypeName(const char (&literal)[N]) { std::ranges::copy(literal, text.begin()); }
  std::array<char, N> text{};
};

/// Any JavaScript value, declared to TypeScript as `Name`.
template <TypeName Name>
struct As : val {
  As() = default;
  explicit As(val value) : val(std::move(value)) {}
  static void declare() { emscripten::register_type<As>(Name.text.data()); }

  /// Declares it as a union of string literals instead, so TypeScript follows the core's lists.
  template <class Names>
  static void declare(const Names& names, const char* more = "") {
    static std::string type;
    for (const std::string_view name : names)
      type.append(type.empty() ? "\"" : " | \"").append(name).append("\"");
    emscripten::register_type<As>(type.append(more).c_str());
  }
};

using Text = As<"string">;
using Bytes = As<"Uint8Array">;
using Words = As<"Int32Array">;
using Names = As<"string[]">;
using Numbers = As<"number[]">;

inline val string(std::string_view text) { return val(std::string(text)); }

/// An object with the given names and values, in turn.
template <class Value, class... Rest>
val object(const char* name, const Value& value, const Rest&... rest) {
  val made = val::object();
  if constexpr (sizeof...(rest) > 0) made = object(rest...);
  made.set(name, value);
  return made;
}

template <class Named, class Names, class Enum>
Named name_of(const Names& names, Enum value) {
  return Named(string(names[static_cast<std::size_t>(value)]));
}

/// Requires that the name is in the list, which the facade has checked.
template <class Enum, class Names>
Enum from_name(const Names& names, const val& name) {
  return static_cast<Enum>(std::ranges::find(names, name.as<std::string>()) - std::begin(names));
}

/// A copy: a view of the heap would be emptied when memory grows.
template <class Array, class T>
Array copy_out(const T* data, std::size_t size) {
  return Array(val(emscripten::typed_memory_view(size, data)).call<val>("slice"));
}

template <class Array, class T>
Array copy_out(const std::vector<T>& values) {
  return copy_out<Array>(values.data(), values.size());
}

template <class Array, class Range, class Convert>
Array array_of(const Range& range, Convert convert) {
  val array = val::array();
  for (const auto& item : range) array.call<void>("push", convert(item));
  return Array(array);
}

}  // namespace flipbeam::js
