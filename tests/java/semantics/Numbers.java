import java.math.*;
import java.util.*;

public class Numbers {
  static int[] ints = {0, 1, -1, 7, -7, 33, 46341, 1 << 30, Integer.MAX_VALUE, Integer.MIN_VALUE};
  static long[] longs = {0, 1, -1, 65, -9, 3037000500L, 1L << 53 | 1, Long.MAX_VALUE, Long.MIN_VALUE};
  static double[] doubles = {0, Math.ceil(-0.5), 0.1, -2.5, 3.5, 1e10, -1e19, 1e300, 1 / 0.0, Double.NaN};

  static void print(Object... values) {
    System.out.println(Arrays.toString(values));
  }

  public static void main(String[] args) {
    for (int a : ints)
      for (int b : ints) {
        print(a + b, a - b, a * b, a << b, a >> b, a >>> b, a & b, a | b, a ^ b, a < b);
        if (b != 0) print(a / b, a % b, Math.floorMod(a, b), 1.0 / (a % b));
      }
    for (long a : longs)
      for (long b : longs) {
        print(a + b, a - b, a * b, a << b, a >> b, a >>> b, a ^ b, a >= b);
        if (b != 0) print(a / b, a % b);
      }
    for (double a : doubles)
      for (double b : doubles) print(a * b, a % b, (float) a / (float) b, a < b, a >= b, a == b);
    for (int a : ints) print(-a, ~a, (byte) a, (short) a, (int) (char) a, (float) a, Math.abs(a));
    for (int a : ints) print(Integer.bitCount(a), Integer.toBinaryString(a), (long) a * a);
    for (long a : longs) print(-a, (int) a, (float) a, (double) a, Long.hashCode(a));
    for (double a : doubles) print((int) a, (long) a, (int) (char) a, Math.round(a), Math.ceil(a));
    for (double a : doubles) print(Math.sqrt(a), Math.pow(a, 2), Math.max(a, 0), Double.hashCode(a));

    print(1e5, 1e6, 1e7, 1e8, 1e9, 2e9, 1e9 + 7, 1e12, 1e15, 1e18, 9e18, 987654321.0, 1e-9, 0.7f, 1e9f);
    print((int) 1e9, (long) 1e18, 0x3f3f3f3f, 1L << 63, 7 / -2, -7 % 2, 'a' + 1, "" + 1.5 + 'a' + 1);

    char sign = 'a';
    sign += 2;
    byte small = 127;
    small++;
    int whole = 5;
    whole *= 1.7;
    whole += whole++ + ++whole;
    print(sign, sign + 1, (char) (sign - 32), '7' - '0', small, whole, "" + sign + 1 + 2L + 1.5f);

    long[] wide = {1, 2};
    int at = 0;
    long kept = wide[at++] += wide[at]-- << 40;
    print(kept, wide[0], wide[1], at);

    Integer low = 127, sameLow = 127, high = 128, sameHigh = 128;
    print(low == sameLow, high == sameHigh, high.equals(sameHigh), Long.valueOf(1).equals(1));
    print(BigInteger.TWO.pow(200).mod(BigInteger.valueOf(1_000_000_007)), new BigDecimal("1.10").pow(3));
    print(new Random(42).nextInt(1000), new Random(7).nextDouble(), Double.parseDouble("1e-3"));
    print(Math.log(10), Math.hypot(3, 4), (int) Math.pow(2, 10), Math.clamp(15, 0, 9));
  }
}
