// Uses the containers that most searches use. Nothing calls this: it puts their code into the
// precompiled header and its object file, so that no build has to make that code again.
namespace __flipbeam::containers {

template <class T>
void use_vector(T item) {
  std::vector<T> empty, sized(1), filled(1, item), listed{item}, copied(filled);
  const auto& constant = filled;
  empty.push_back(item), empty.push_back(T(item)), empty.emplace_back(), empty.pop_back();
  empty.resize(1), empty.resize(1, item), empty.assign(1, item), empty.clear();
  empty = filled, empty = std::move(sized);
  item = filled[0], item = filled.back(), item = filled.at(0), item = constant[0];
  for (T each : filled) item = each;
  std::fill(filled.begin(), filled.end(), item);
  if (!filled.empty()) send(filled, filled.size());
}

template <class T>
void use_tables(T item) {
  use_vector(item);
  use_vector(std::vector<T>());
  use_vector(std::vector<std::vector<T>>());
}

template <class T>
void use_queues(T item) {
  std::deque<T> deque;
  deque.push_back(item), deque.push_back(T(item)), deque.push_front(item), deque.push_front(T(item));
  item = deque.front(), item = deque.back(), deque.pop_front(), deque.pop_back(), deque.clear();
  std::queue<T> queue;
  queue.push(item), queue.push(T(item)), item = queue.front(), queue.pop();
  if (!deque.empty() && !queue.empty()) send(deque, deque.size()), send(queue, queue.size());
}

/// What a `PlainDeque` asks for.
template <std::size_t Count>
void use_words(std::array<int, Count> item) {
  std::deque<std::array<int, Count>> deque, moved(std::move(deque));
  deque.push_back(item), item = deque.front(), item = deque.back(), deque.pop_front();
  if (!deque.empty()) item = std::as_const(deque)[deque.size() - 1], deque = std::move(moved);
}

template <class Heap>
void use_heap(Heap heap) {
  auto item = heap.top();
  heap.push(item), heap.push(std::move(item)), heap.pop();
  if (!heap.empty()) send(heap, heap.size());
}

template <class T>
void use_heaps(T) {
  use_heap(std::priority_queue<T>());
  use_heap(std::priority_queue<T, std::vector<T>, std::greater<T>>());
}

inline void use_all(int number, char letter, std::string text) {
  using Pair = std::pair<int, int>;
  using Triple = std::tuple<int, int, int>;
  std::cin >> number >> letter >> text;
  std::cout << number << letter << text << "" << std::endl;
  use_tables(number), use_tables(false);
  use_vector(letter), use_vector(std::vector<char>()), use_vector(text), use_vector(Pair());
  use_queues(number), use_queues(Pair()), use_queues(Triple());
  use_queues(std::pair<Pair, int>()), use_queues(std::pair<Pair, Pair>());
  use_queues(std::pair<int, Pair>()), use_queues(std::tuple<int, int, int, int>());
  use_queues(std::vector<int>());
  use_queues(std::array<int, 3>()), use_queues(std::array<int, 4>());
  use_words<2>({}), use_words<3>({}), use_words<4>({}), use_words<5>({}), use_words<6>({});
  use_heaps(Pair()), use_heaps(Triple()), use_heaps(std::pair<int, Pair>());
}

}  // namespace __flipbeam::containers
