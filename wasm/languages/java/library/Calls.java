package flipbeam;

import java.io.Serializable;
import java.util.Collection;
import java.util.Map;

/** What ../runtime/machine.ts asks of Java. */
class Calls {
  /** Arrays take their methods from this. */
  private static class AnyArray implements Cloneable, Serializable {}

  public static Object anyArray() {
    return new AnyArray();
  }

  /** Gives the arguments of `main`. */
  public static String[] begin() {
    java_lang_System.openStreams();
    return new String[0];
  }

  public static String stringOf(char[] characters) {
    // The usual constructor needs the literal "" to make an empty string.
    if (characters.length == 0) return (String) (Object) new java_lang_String(new byte[0], (byte) 0);
    return new String(characters);
  }

  public static char[] charactersOf(Object object) {
    return object.toString().toCharArray();
  }

  public static String describe(Throwable error) {
    return error.getCause() == null ? error.toString() : error + "\nCaused by: " + error.getCause();
  }

  /** Of a map, they are its keys. */
  public static Object[] itemsOf(Object object) {
    if (object instanceof Map<?, ?> map) return map.keySet().toArray();
    return object instanceof Collection<?> items ? items.toArray() : null;
  }

  public static Object[] valuesOf(Map<?, ?> map) {
    return map.values().toArray();
  }

  public static Throwable outOfBounds(String message) {
    return new ArrayIndexOutOfBoundsException(message);
  }

  public static Throwable nullPointer(String message) {
    return new NullPointerException(message);
  }

  public static Throwable arithmetic(String message) {
    return new ArithmeticException(message);
  }

  public static Throwable classCast(String message) {
    return new ClassCastException(message);
  }

  public static Throwable negativeSize(String message) {
    return new NegativeArraySizeException(message);
  }

  public static Throwable arrayStore(String message) {
    return new ArrayStoreException(message);
  }

  public static Throwable initialiserError(Throwable cause) {
    return cause instanceof Error ? cause : new ExceptionInInitializerError(cause);
  }
}
