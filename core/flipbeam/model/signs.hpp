// Internal: it may change in any release.
#pragma once

#include <string>
#include <string_view>

#include "flipbeam/model/map.hpp"

/// The character that a judge writes for each cell.
namespace flipbeam {

struct CellKind;

/// The wall's sign where the judge writes `-1`.
inline constexpr char minus_sign = '\x03';

/// Each once: the wall's, the open cell's, the ends', then those of the other kinds.
std::string signs_of(const Judge& judge);

char sign_of(const Judge& judge, const CellKind& kind);
inline std::string spelled(char sign) { return sign == minus_sign ? "-1" : std::string{sign}; }
char sign_at(const Map& map, Cell cell);

/// For maps written in the code: the judge's signs with `/` between rows, after any parameters, as
/// in `2:010/110`. Numbers in cells have commas between them, and -1 is `-`. Requires that they
/// make a valid map.
Map map_from_rows(const Judge& judge, std::string_view rows);

/// The reverse. The parameters are followed by any count of floors, and then by the row and column
/// of each numbered end, counted from 0.
std::string rows_of(const Map& map);

}  // namespace flipbeam
