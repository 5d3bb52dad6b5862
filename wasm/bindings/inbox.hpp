#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string_view>
#include <utility>

namespace flipbeam::js {

/// The text that wasm/facade/inbox.ts has written into WebAssembly's memory, as UTF-8. An argument
/// would be copied twice and more, which takes longer than solving the map.
class Inbox {
 public:
  /// The address at which to write so many bytes. Asking for fewer than before keeps those written.
  static std::uintptr_t make_room(std::size_t size) {
    if (size > waiting().size_) {
      waiting() = {};
      waiting().bytes_ = std::make_unique_for_overwrite<Buffer>(size);
    }
    waiting().size_ = size;
    return reinterpret_cast<std::uintptr_t>(waiting().bytes_.get());
  }

  static Inbox take() { return std::exchange(waiting(), {}); }

  std::string_view view() const { return {bytes_.get(), size_}; }

 private:
  // NOLINTNEXTLINE(modernize-avoid-c-arrays): a vector would first fill it with zeros
  using Buffer = char[];

  static Inbox& waiting() {
    static constinit Inbox inbox;
    return inbox;
  }

  std::unique_ptr<Buffer> bytes_;
  std::size_t size_ = 0;
};

}  // namespace flipbeam::js
