package flipbeam;

import java.util.Objects;

/** For the classes that ../translator/dynamic.ts makes. */
class Bootstraps {
  static int mix(int hash, Object field) {
    return 31 * hash + Objects.hashCode(field);
  }

  static Object comparable(Object record, Object other) {
    return record.getClass().isInstance(other) ? other : record;
  }

  static boolean alsoEqual(boolean soFar, Object field, Object other) {
    return soFar && Objects.equals(field, other);
  }

  /** The first label from `start` on that the value matches. */
  static int caseOf(Object value, int start, Object[] labels) {
    if (value == null) return -1;
    int index = start;
    while (index < labels.length && !matches(value, labels[index])) index++;
    return index;
  }

  private static boolean matches(Object value, Object label) {
    if (label instanceof Class<?> type) return type.isInstance(value);
    if (value instanceof Enum<?> constant) return constant.name().equals(label);
    if (value instanceof Character sign) return label.equals((int) sign);
    if (value instanceof Number number) return label.equals(number.intValue());
    return label.equals(value);
  }
}
