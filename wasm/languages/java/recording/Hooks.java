package flipbeam;

/** What sites.ts puts into a program. The native methods are in hooks.ts. */
public class Hooks {
  /** Once the recording is full, no values are gathered. */
  public static boolean isOn = true;

  private static native boolean report(int site, Object[] values, Boolean outcome);

  private static native void note(int site, Object value);

  public static native boolean test(int site, boolean isTrue);

  public static native void enter();

  public static native void leave();

  public static void after(int site, Object[] values) {
    if (isOn) isOn = report(site, values, null);
  }

  public static boolean decide(int site, boolean outcome, Object[] values) {
    if (isOn) isOn = report(site, values, outcome);
    return outcome;
  }

  // One for each type, so that the program compares and boxes what it did before.

  public static <T> T operand(int site, T value) {
    if (isOn) note(site, value);
    return value;
  }

  public static boolean operand(int site, boolean value) {
    if (isOn) note(site, value);
    return value;
  }

  public static char operand(int site, char value) {
    if (isOn) note(site, value);
    return value;
  }

  public static byte operand(int site, byte value) {
    if (isOn) note(site, value);
    return value;
  }

  public static short operand(int site, short value) {
    if (isOn) note(site, value);
    return value;
  }

  public static int operand(int site, int value) {
    if (isOn) note(site, value);
    return value;
  }

  public static long operand(int site, long value) {
    if (isOn) note(site, value);
    return value;
  }

  public static float operand(int site, float value) {
    if (isOn) note(site, value);
    return value;
  }

  public static double operand(int site, double value) {
    if (isOn) note(site, value);
    return value;
  }
}
