// A queue of a program's own struct takes Clang a second, in every build. So where the struct is
// only a few numbers, its bytes go into a deque that is precompiled, and behaves in the same way.
namespace __flipbeam {

template <class T>
concept Plain = __is_class(T) && sizeof(T) % sizeof(int) == 0 && sizeof(T) >= 2 * sizeof(int) &&
                sizeof(T) <= 6 * sizeof(int) && __is_trivially_constructible(T, const T&) &&
                __is_trivially_destructible(T);

/// As much of a deque as `std::queue` and the recorder use.
template <class T>
class PlainDeque {
  using Words = std::array<int, sizeof(T) / sizeof(int)>;
  std::deque<Words> words_;

 public:
  using value_type = T;
  using reference = T&;
  using const_reference = const T&;
  using size_type = std::size_t;

  bool empty() const { return words_.empty(); }
  size_type size() const { return words_.size(); }
  T& front() { return reinterpret_cast<T&>(words_.front()); }
  T& back() { return reinterpret_cast<T&>(words_.back()); }
  const T& front() const { return const_cast<PlainDeque*>(this)->front(); }
  const T& back() const { return const_cast<PlainDeque*>(this)->back(); }
  void pop_front() { words_.pop_front(); }
  void push_back(const T& item) { words_.push_back(reinterpret_cast<const Words&>(item)); }

  template <class... Given>
  T& emplace_back(Given&&... given) {
    const T item = T(static_cast<Given&&>(given)...);
    push_back(item);
    return back();
  }

  struct Place {
    const PlainDeque* in;
    size_type at;

    const T& operator*() const { return reinterpret_cast<const T&>(in->words_[at]); }
    void operator++() { ++at; }
    bool operator!=(const Place& other) const { return at != other.at; }
  };

  Place begin() const { return {this, 0}; }
  Place end() const { return {this, size()}; }

  bool operator==(const PlainDeque& other) const { return copied() == other.copied(); }
  auto operator<=>(const PlainDeque& other) const { return copied() <=> other.copied(); }

 private:
  std::deque<T> copied() const {
    std::deque<T> items;
    for (const T& item : *this) items.push_back(item);
    return items;
  }
};

}  // namespace __flipbeam

template <__flipbeam::Plain T>
class std::queue<T, std::deque<T>> : public std::queue<T, __flipbeam::PlainDeque<T>> {
 public:
  queue() {}
  explicit queue(const std::deque<T>& items) : queue(items.begin(), items.end()) {}

  template <std::input_iterator Place>
  queue(Place first, Place last) {
    for (; first != last; ++first) this->emplace(*first);
  }
};
