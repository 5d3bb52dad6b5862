import java.awt.Point;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.atomic.*;
import java.util.stream.*;

public class Containers {
  static void print(Object... values) {
    System.out.println(Arrays.deepToString(values));
  }

  public static void main(String[] args) throws Exception {
    Random random = new Random(1);
    PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[0]));
    Map<String, Integer> byText = new HashMap<>();
    Set<Point> points = new HashSet<>();
    Set<List<Long>> colliding = new HashSet<>();
    for (int age = 0; age < 60; age++) {
      heap.add(new int[] {random.nextInt(4), age});
      byText.merge(random.nextInt(9) + "," + random.nextInt(9), 1, Integer::sum);
      points.add(new Point(random.nextInt(6), random.nextInt(6)));
      colliding.add(List.of((long) age % 7, 31L * (9 - age % 7)));
    }
    while (!heap.isEmpty()) System.out.print(heap.poll()[1] + " ");
    print(byText, points, colliding, new Point(0, 3).distance(4, 0));

    Map<Long, Integer> oneBucket = new HashMap<>();
    for (long key = 0; key < 40; key++) oneBucket.put(key << 32 | key, 1);
    print(oneBucket.keySet());

    TreeMap<String, Integer> sorted = new TreeMap<>(byText);
    print(sorted.floorEntry("4"), sorted.headMap("2"), sorted.descendingKeySet().first());
    Deque<Integer> deque = new ArrayDeque<>();
    for (int item = 0; item < 40; item++)
      if (item % 3 == 0) deque.addFirst(item);
      else deque.addLast(item);
    List<Integer> list = new LinkedList<>(deque);
    list.sort(Comparator.comparing((Integer item) -> item % 5).reversed());
    print(deque, list, list.getLast(), list.reversed().getFirst(), Collections.max(list));
    Collections.shuffle(list, random);
    print(list, new Vector<>(list).indexOf(7), new LinkedHashSet<>(list).iterator().next());

    int[] numbers = random.ints(300, 0, 99).toArray();
    Arrays.parallelSort(numbers);
    print(numbers, Arrays.binarySearch(numbers, 50), Arrays.equals(numbers, numbers.clone()));
    System.arraycopy(numbers, 0, numbers, 3, 5);
    print(Arrays.copyOfRange(numbers, 2, 9), Arrays.hashCode(numbers), BitSet.valueOf(new long[] {9}));

    print(Arrays.stream(numbers).boxed().collect(Collectors.groupingBy(n -> n % 4, Collectors.counting())));
    print(IntStream.range(0, 9).parallel().filter(n -> n % 2 == 1).mapToObj(n -> "#" + n).toList());
    print(Stream.of("b", "a", "b").distinct().sorted().collect(Collectors.joining("-")));
    print(Stream.of("1 2", "3").map(row -> row.split(" ")).toArray(String[][]::new), 0);
    print(IntStream.of(numbers).summaryStatistics(), "가나a".chars().sum(), Optional.empty());

    Queue<Integer> blocking = new LinkedBlockingDeque<>(list);
    Queue<Integer> bounded = new ArrayBlockingQueue<>(50, false, list);
    print(blocking.poll(), bounded.poll(), new LinkedBlockingQueue<>(list).peek());
    print(new ConcurrentHashMap<>(byText), new AtomicInteger(4).incrementAndGet());
  }
}
