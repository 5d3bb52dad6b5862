#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

/// From bytes as people save them to plain ASCII, and back to a place that a person can find.
namespace flipbeam::text {

/// The text in UTF-8, if it is in UTF-16 with or without a byte order mark.
std::optional<std::string> from_utf16(std::string_view bytes);

/// Removes the first line from `rest` and returns it. LF, CRLF and CR all end a line, as do
/// the breaks of slides and word processors: VT, FF, U+2028 and U+2029.
std::string_view take_line(std::string_view& rest);

/// Stands in a folded line for a character that has no ASCII twin.
inline constexpr char unknown = '\x7f';

/// The line in upper-case ASCII: full-width forms narrowed, odd spaces and quotes made plain,
/// an ellipsis spelt as three dots, escapes undone, and invisible characters dropped.
/// It replaces `folded`, so that one buffer serves every line.
void fold(std::string_view line, std::string& folded);

struct Origin {
  int column;             ///< counted from 1, in characters
  std::string character;  ///< as it was written, in valid UTF-8; empty past the end
};

/// Where the folded line's character at `index` came from.
Origin origin_of(std::string_view line, std::size_t index);

}  // namespace flipbeam::text
