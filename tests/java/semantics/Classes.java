import java.util.*;
import java.util.function.*;

public class Classes {
  static int say(String text) {
    System.out.println(text);
    return 1;
  }

  static int first = say("first"), later;

  static class Base {
    static int loaded = say("Base loaded");
    int hidden = say("Base field");

    Base() {
      say(describe());
    }

    String describe() {
      return "base";
    }

    private String secret() {
      return "base's secret";
    }
  }

  static class Derived extends Base implements Cloneable {
    static final int CONSTANT = 5;
    static int own = say("Derived loaded");
    int hidden = 2;

    @Override
    String describe() {
      return super.describe() + " then " + hidden;
    }

    String secret() {
      return "derived's secret";
    }

    Derived copy() throws CloneNotSupportedException {
      return (Derived) clone();
    }
  }

  interface Named {
    default String name() {
      return "named";
    }
  }

  @FunctionalInterface
  interface Titled extends Named {
    int rank();

    default String name() {
      return Named.super.name() + rank();
    }
  }

  enum Turn {
    LEFT,
    RIGHT {
      int sign() {
        return -1;
      }
    };

    int sign() {
      return 1;
    }
  }

  sealed interface Shape permits Cell, Pair {}

  record Cell(int row, long col, double weight, char sign, String name) implements Shape {}

  record Pair(Shape left, Shape right) implements Shape {}

  class Inner {
    int next() {
      return ++count;
    }
  }

  int count;

  static String kindOf(Object value) {
    return switch (value) {
      case null -> "nothing";
      case Pair(Cell left, Shape right) when left.row() > 0 -> "pair of " + left.row();
      case Shape shape -> "shape";
      case int[] numbers -> numbers.length + " numbers";
      default -> value.getClass().getName();
    };
  }

  @SuppressWarnings({"unchecked", "unused"})
  public static void main(String[] args) throws Exception {
    say(Derived.CONSTANT + " " + Derived.loaded + " " + later++);
    Derived derived = new Derived().copy();
    Base base = derived;
    say(base.hidden + " " + derived.hidden + " " + base.secret() + " " + base.describe());
    Titled titled = () -> 3;
    say(titled.name() + new Classes().new Inner().next());

    for (Turn turn : Turn.values())
      switch (turn) {
        case LEFT:
          say("left falls");
        default:
          say(turn + " " + turn.sign() + Turn.valueOf(turn.name()).ordinal());
      }
    say(new EnumMap<>(Map.of(Turn.RIGHT, 1, Turn.LEFT, 2)) + " " + EnumSet.allOf(Turn.class));
    for (String word : "Aa BB other".split(" "))
      say(switch (word) { case "Aa" -> "one"; case "BB" -> "two"; default -> "many"; });

    Cell cell = new Cell(1, 1L << 40, 0.5, 'x', null);
    say(cell + " " + cell.hashCode() + cell.equals(new Cell(1, 1L << 40, 0.5, 'x', null)));
    say(cell.equals("cell") + " " + cell.equals(null) + cell.equals(new Cell(2, 0, 0, 'x', "")));
    for (Object value : new Object[] {null, cell, new Pair(cell, cell), new int[2], new long[1][1]})
      say(kindOf(value));

    Function<String, Integer> parse = Integer::parseInt;
    ToLongFunction<Integer> widen = Integer::intValue;
    BiFunction<Integer, Integer, Long> sum = Long::sum;
    Supplier<List<Integer>> make = ArrayList::new;
    IntFunction<int[]> array = int[]::new;
    long held = 1L << 33;
    LongUnaryOperator add = value -> value + held;
    say(parse.andThen(n -> n * 2).apply("21") + " " + widen.applyAsLong(4) + sum.apply(1, 2));
    say(make.get() + " " + array.apply(20).length + " " + add.applyAsLong(1));

    Object grid = new boolean[2][3];
    say((grid instanceof Object[]) + " " + (grid instanceof int[][]) + (grid instanceof Cloneable));
    say(Arrays.deepToString(new Object[] {grid, new char[] {'a'}, new double[17], new int[1].clone()}));

    search:
    for (int row = 0; ; row++) {
      int col = 0;
      do {
        if (col > row) continue search;
        if (row * col == 6) break search;
        say(row + "," + (col % 2 == 0 ? col : -col));
      } while (++col < 9);
    }
  }
}
