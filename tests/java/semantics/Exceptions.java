import java.io.*;
import java.util.*;

public class Exceptions {
  static int[] missing;
  static int zero;

  static class Broken {
    static int value = 1 / zero;
  }

  static class Door implements AutoCloseable {
    public void close() {
      throw new IllegalStateException("closing");
    }
  }

  interface Work {
    Object run() throws Exception;
  }

  /** A JVM words the messages of null pointers and casts from what it knows of the bytecode. */
  static void attempt(Work work) {
    try {
      System.out.println(work.run());
    } catch (NullPointerException | ClassCastException error) {
      System.out.println(error.getClass().getSimpleName());
    } catch (Throwable error) {
      System.out.println(error + " " + error.getCause() + Arrays.toString(error.getSuppressed()));
    }
  }

  static int overridden() {
    for (int turn = 0; ; turn++)
      try {
        try {
          if (turn < 2) continue;
          return turn / zero;
        } finally {
          System.out.println("finally " + turn);
        }
      } catch (ArithmeticException error) {
        synchronized (error) {
          return -turn;
        }
      }
  }

  static int down(int depth) {
    if (depth == 0) throw new IllegalArgumentException("bottom");
    try {
      return across(depth - 1) + 1;
    } catch (IllegalArgumentException error) {
      if (depth < 5) throw error;
      return 0;
    }
  }

  static int across(int depth) {
    return down(depth);
  }

  public static void main(String[] args) {
    attempt(() -> (new int[3])[3]);
    attempt(() -> (new long[30])[-1] = 1);
    attempt(() -> new String[2][zero - 1]);
    attempt(() -> missing[0]);
    attempt(() -> missing.length);
    attempt(() -> new HashMap<String, Integer>().get("") + 1);
    attempt(() -> new LinkedList<int[]>().poll()[0]);
    attempt(() -> 1 % zero);
    attempt(() -> 1L / zero);
    attempt(() -> (String) (Object) 1);
    attempt(() -> ((Object[]) new String[1])[0] = 1);
    attempt(() -> new PriorityQueue<>(List.of(new int[1], new int[1])));
    attempt(() -> "abc".charAt(3));
    attempt(() -> "abc".substring(2, 1));
    attempt(() -> Integer.parseInt("1 2"));
    attempt(() -> new ArrayList<>(List.of(1)).get(1));
    attempt(() -> new ArrayDeque<>().pop());
    attempt(() -> new Stack<>().pop());
    attempt(() -> List.of(1).add(2));
    attempt(() -> new StringTokenizer("").nextToken());
    attempt(() -> new Scanner("x").nextInt());
    attempt(() -> String.format("%d", "text"));
    attempt(() -> Math.addExact(Integer.MAX_VALUE, 1));
    attempt(() -> new FileReader("no-such-input.txt"));
    attempt(() -> Broken.value);
    attempt(Exceptions::overridden);
    attempt(() -> down(8000));
    attempt(() -> {
      List<Integer> list = new ArrayList<>(List.of(1, 2, 3));
      for (int item : list) list.add(item);
      return list;
    });
    attempt(() -> {
      try (Door door = new Door()) {
        throw new IOException("inside");
      }
    });
    try {
      System.exit(0);
    } finally {
      System.out.println("never");
    }
  }
}
