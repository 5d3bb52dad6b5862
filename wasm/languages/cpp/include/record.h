// The hooks that sites.ts puts into a program. They hand its values to recording.ts, piece by piece.
#ifndef FLIPBEAM_RECORD_H
#define FLIPBEAM_RECORD_H
#include <iterator>
#include <tuple>
#include <type_traits>

#include "judge.h"

namespace __flipbeam {

// As in recording.ts.
enum Piece { number, truth, character, hidden, list, text, fields, set, map };

FLIPBEAM_HOST(isFull) bool is_full();
FLIPBEAM_HOST(kept) int kept(int length, int depth, int first_item_length);
FLIPBEAM_HOST(scalar) void scalar(Piece piece, double value);
FLIPBEAM_HOST(open) void open(Piece piece);
FLIPBEAM_HOST(name) void name_field(const char* name);
FLIPBEAM_HOST(close) void close();
/// `outcome` is -1 for what is no condition.
FLIPBEAM_HOST(after) void report_after(int site, int outcome);
FLIPBEAM_HOST(operand) void report_operand(int site);
FLIPBEAM_HOST(test) void report_test(int site, bool is_true);
FLIPBEAM_HOST(enter) void enter();
FLIPBEAM_HOST(leave) void leave();

template <template <class> class Use, class T, class = void>
constexpr bool has = false;
template <template <class> class Use, class T>
constexpr bool has<Use, T, std::void_t<Use<T>>> = true;

template <class T> using Item = std::remove_reference_t<decltype(*std::begin(std::declval<const T&>()))>;
template <class T> using Length = std::void_t<Item<T>, decltype(std::size(std::declval<const T&>()))>;
template <class T> using Keys = typename T::key_type;
template <class T> using Mapped = typename T::mapped_type;
template <class T> using Letters = typename T::traits_type::char_type;
template <class T> using Held = typename T::container_type;
template <class T> using Bits = decltype(std::declval<T>().to_ullong());
template <class T> using Elements = decltype(std::tuple_size<T>::value);

/// An array whose size is not a constant. No template can take one as it is.
template <class T>
struct Sized {
  const T* items;
  int rank;
  unsigned long bytes[4];  ///< of the whole, of a row, and so on
};

template <class T>
void send(const T& value, int depth);

template <class T>
void send(const Sized<T>& array, int depth) {
  if (array.rank == 0) return send(*array.items, depth);
  const auto& [whole, row, inner, innermost] = array.bytes;
  const int length = row == 0 ? 0 : kept(whole / row, depth, inner == 0 ? 0 : row / inner);
  open(list);
  for (int at = 0; at < length; ++at)
    send(Sized<T>{array.items + at * row / sizeof(T), array.rank - 1, {row, inner, innermost}}, depth + 1);
  close();
}

/// Clang calls this as it would `printf`, for each field. Only numbers are kept.
struct Members {
  template <class... Other>
  void operator()(Other...) const {}

  template <class T>
  void operator()(const char*, const char*, const char*, const char* name, T value) const {
    if constexpr (std::is_arithmetic_v<T>) name_field(name), send(value, 1);
  }
};

/// A queue, a stack and a heap keep their entries in a protected member.
template <class T>
struct Opened : T {
  static const Held<T>& entries(const T& adapter) { return adapter.*&Opened::c; }
};

template <class T>
void send_items(const T& items, int depth) {
  int left = 5000;
  if constexpr (has<Mapped, T>) open(map);
  else if constexpr (has<Keys, T>) open(set);
  else if constexpr (has<Letters, T>) open(text), left = 400;
  else {
    int first = 0;
    if constexpr (has<Length, Item<T>> && !has<Letters, Item<T>>)
      if (std::size(items) > 0) first = std::size(*std::begin(items));
    open(list), left = kept(std::size(items), depth, first);
  }
  for (auto at = std::begin(items); left-- > 0 && at != std::end(items); ++at) send(*at, depth + 1);
  close();
}

template <class T>
void send(const T& value, int depth) {
  if constexpr (std::is_same_v<T, bool>) scalar(truth, *reinterpret_cast<const char*>(&value));
  else if constexpr (std::is_same_v<T, char>) scalar(character, value);
  else if constexpr (std::is_arithmetic_v<T> || std::is_enum_v<T>) scalar(number, static_cast<double>(value));
  else if constexpr (has<Bits, T>) scalar(number, (value & T(0x7fffffff)).to_ullong());
  else if constexpr (has<Length, T>) send_items(value, depth);
  else if constexpr (has<Held, T>) send(Opened<T>::entries(value), depth);
  else if constexpr (has<Elements, T>) {
    open(list);
    std::apply([&](const auto&... items) { (send(items, depth + 1), ...); }, value);
    close();
  } else if constexpr (std::is_class_v<T> && std::is_convertible_v<T, bool> && std::is_trivially_destructible_v<T> && !std::is_empty_v<T>) {
    // Such as an item of a `vector<bool>`.
    scalar(truth, static_cast<bool>(value));
  } else if constexpr (std::is_class_v<T> && sizeof(T) <= 96) {
    open(fields);
    __builtin_dump_struct(&value, Members{});
    close();
  } else scalar(hidden, 0);
}

/// Always false, so that it can stand in front of any statement as `if (after(…)) {} else`.
template <class... T>
bool after(int site, const T&... variables) {
  if (!is_full()) (send(variables, 0), ...), report_after(site, -1);
  return false;
}

template <class... T>
bool decide(int site, bool is_true, const T&... variables) {
  if (!is_full()) (send(variables, 0), ...), report_after(site, is_true);
  return is_true;
}

template <class T>
T operand(int site, T value) {
  if (!is_full()) send(value, 1), report_operand(site);
  return value;
}

template <class T>
bool test(int site, T value) {
  if (!is_full()) send(value, 1), report_test(site, static_cast<bool>(value));
  return static_cast<bool>(value);
}

struct Call {
  Call() { enter(); }
  ~Call() { leave(); }
};

}  // namespace __flipbeam
#endif
