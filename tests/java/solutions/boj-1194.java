import java.awt.Point;
import java.util.*;

public class Main {
  static List<String> maze = new ArrayList<>();
  static Set<String> seen = new HashSet<>();

  /** Each call takes every state one step further. */
  static int spread(Map<Point, List<Integer>> keysAt, int steps) {
    if (keysAt.isEmpty()) return -1;
    Map<Point, List<Integer>> next = new HashMap<>();
    for (Point at : keysAt.keySet()) {
      if (at.y < 0 || at.y >= maze.size() || at.x < 0 || at.x >= maze.get(0).length()) continue;
      char sign = maze.get(at.y).charAt(at.x);
      if (sign == '1') return steps;
      for (int keys : keysAt.get(at)) {
        if (sign == '#' || Character.isUpperCase(sign) && (keys >> sign - 'A' & 1) == 0) continue;
        if (Character.isLowerCase(sign)) keys |= 1 << sign - 'a';
        if (!seen.add(at.y + " " + at.x + " " + keys)) continue;
        for (int d = 0; d < 4; d++) {
          Point to = new Point(at.x + (d - 1) % 2, at.y + (d - 2) % 2);
          next.computeIfAbsent(to, point -> new ArrayList<>()).add(keys);
        }
      }
    }
    return spread(next, steps + 1);
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int rows = in.nextInt();
    in.nextInt();
    Point start = null;
    for (int y = 0; y < rows; y++) {
      maze.add(in.next());
      if (maze.get(y).contains("0")) start = new Point(maze.get(y).indexOf('0'), y);
    }
    System.out.println(spread(Map.of(start, List.of(0)), 0));
  }
}
