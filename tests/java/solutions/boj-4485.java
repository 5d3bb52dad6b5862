import java.util.*;

public class Main {
  record Entry(int r, int c, long cost) implements Comparable<Entry> {
    @Override
    public int compareTo(Entry other) {
      return Long.compare(cost, other.cost);
    }
  }

  static long cheapest(int[][] cave, int n) {
    long[][] best = new long[n][n];
    for (long[] row : best) Arrays.fill(row, Long.MAX_VALUE);
    PriorityQueue<Entry> heap = new PriorityQueue<>();
    heap.add(new Entry(0, 0, best[0][0] = cave[0][0]));
    while (!heap.isEmpty()) {
      Entry top = heap.remove();
      for (int d = 0; d < 4; d++) {
        int r = top.r + (d - 1) % 2, c = top.c + (d - 2) % 2;
        try {
          long cost = top.cost + cave[r][c];
          if (cost < best[r][c]) heap.add(new Entry(r, c, best[r][c] = cost));
        } catch (ArrayIndexOutOfBoundsException outside) {
          continue;
        }
      }
    }
    return best[n - 1][n - 1];
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int number = 1, n; (n = in.nextInt()) != 0; number++) {
      int[][] cave = new int[n][n];
      for (int i = 0; i < n * n; i++) cave[i / n][i % n] = in.nextInt();
      System.out.printf("Problem %d: %d%n", number, cheapest(cave, n));
    }
  }
}
