// Patches for locales and character sets. Numbers are read and written as in English and Korean.
package flipbeam;

import java.io.*;
import java.nio.charset.*;
import java.util.*;

class java_util_Locale implements OwnFields {
  static final Locale ROOT = named("");
  static final Locale ENGLISH = named("en");
  static final Locale US = ENGLISH;
  static final Locale UK = ENGLISH;
  static final Locale KOREAN = named("ko");
  static final Locale KOREA = KOREAN;

  private final String language;

  /** No real constructor has these parameters, so a program cannot make another locale. */
  java_util_Locale(String language, Void unused) {
    this.language = language;
  }

  private static Locale named(String language) {
    return (Locale) (Object) new java_util_Locale(language, null);
  }

  static Locale getDefault() {
    return US;
  }

  static Locale getDefault(Locale.Category category) {
    return US;
  }

  static void setDefault(Locale locale) {}

  String getLanguage() {
    return language;
  }

  public boolean equals(Object other) {
    return this == other;
  }
}

class java_text_DecimalFormatSymbols implements OwnFields {
  private final Locale locale;

  java_text_DecimalFormatSymbols(Locale locale) {
    this.locale = locale;
  }

  static java_text_DecimalFormatSymbols getInstance(Locale locale) {
    return new java_text_DecimalFormatSymbols(locale);
  }

  Locale getLocale() {
    return locale;
  }

  char getZeroDigit() {
    return '0';
  }

  char getDecimalSeparator() {
    return '.';
  }

  char getGroupingSeparator() {
    return ',';
  }
}

class java_util_Scanner {
  /** Empty, so the real one stays. */
  java_util_Scanner(InputStream source) {}

  java_util_Scanner(File source) throws FileNotFoundException {
    this(new FileInputStream(source));
  }

  /** Its fields begin as they are for every locale that is here. */
  java_util_Scanner useLocale(Locale locale) {
    return this;
  }
}

// Every program can reach the next two. The real ones word their faults with `String.format`, which
// would put the formatter and regular expressions in every script, and make it three times as long.

class jdk_internal_util_Preconditions {
  static String outOfBoundsMessage(String check, List<? extends Number> given) {
    Number first = given.get(0), second = given.get(1);
    String what = switch (check) {
      case "checkIndex" -> "Index " + first;
      case "checkFromToIndex" -> "Range [" + first + ", " + second + ")";
      default -> "Range [" + first + ", " + first + " + " + second + ")";
    };
    return what + " out of bounds for length " + given.get(given.size() - 1);
  }
}

class java_lang_Character {
  static char[] toChars(int code) {
    if (Character.isBmpCodePoint(code)) return new char[] {(char) code};
    if (Character.isValidCodePoint(code))
      return new char[] {Character.highSurrogate(code), Character.lowSurrogate(code)};
    throw new IllegalArgumentException("Not a valid Unicode code point: " + code);
  }
}

class java_nio_charset_Charset {
  static Charset defaultCharset() {
    return StandardCharsets.UTF_8;
  }

  static Charset lookup(String name) {
    return switch (name.toUpperCase()) {
      case "UTF-8", "UTF8" -> StandardCharsets.UTF_8;
      case "US-ASCII", "ASCII" -> StandardCharsets.US_ASCII;
      case "ISO-8859-1" -> StandardCharsets.ISO_8859_1;
      default -> throw Host.lack("java.nio.charset.Charset " + name);
    };
  }
}
