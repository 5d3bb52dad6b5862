// Patches for java.lang.
package flipbeam;

import java.io.*;
import java.util.*;

class java_lang_Object {
  protected Object clone() throws CloneNotSupportedException {
    if (this instanceof Cloneable) return Host.copy(this);
    throw new CloneNotSupportedException(getClass().getName());
  }
}

class java_lang_String {
  java_lang_String(byte[] value, byte coder) {}
}

class java_lang_System implements OwnFields {
  static InputStream in;
  static PrintStream out;
  static PrintStream err;

  /** Buffered as a JVM's are, so that two readers or a missing flush lose what they would there. */
  static void openStreams() {
    java_io_FileInputStream.rewindStandardInput();
    in = new BufferedInputStream(new FileInputStream(FileDescriptor.in));
    out = new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out)), true);
    err = new PrintStream(new FileOutputStream(FileDescriptor.err), true);
  }

  static void setIn(InputStream stream) {
    in = stream;
  }

  static void setOut(PrintStream stream) {
    out = stream;
  }

  static void setErr(PrintStream stream) {
    err = stream;
  }

  static String lineSeparator() {
    return "\n";
  }

  static String getProperty(String key) {
    return getProperty(key, null);
  }

  static String getProperty(String key, String otherwise) {
    return switch (key) {
      case "ONLINE_JUDGE" -> "true";
      case "line.separator" -> "\n";
      case "file.separator" -> "/";
      case "os.name" -> "Linux";
      case "user.dir" -> ".";
      default -> otherwise;
    };
  }

  static String getenv(String name) {
    return null;
  }

  static java_lang_SecurityManager getSecurityManager() {
    return null;
  }

  static void exit(int status) {
    Host.exit(status);
  }

  static void gc() {}
}

class java_lang_SecurityManager {}

class java_lang_Runtime {
  void exit(int status) {
    Host.exit(status);
  }

  void halt(int status) {
    Host.exit(status);
  }

  int availableProcessors() {
    return 1;
  }

  void gc() {}
}

/** The real ones are exact too, but take a double apart by its bits, which is slow here. */
class java_lang_Math {
  static native double sqrt(double value);

  static native double pow(double base, double exponent);

  static native double floor(double value);

  static native double ceil(double value);
}

class java_lang_Class implements OwnFields {
  native String getName();

  native boolean isArray();

  native Class<?> getComponentType();

  native Object[] getEnumConstantsShared();

  Class<?> componentType() {
    return getComponentType();
  }

  String getSimpleName() {
    if (isArray()) return getComponentType().getSimpleName() + "[]";
    String name = getName();
    int start = Math.max(name.lastIndexOf('.'), name.lastIndexOf('$')) + 1;
    while (start < name.length() && Character.isDigit(name.charAt(start))) start++;
    return name.substring(start);
  }

  String getCanonicalName() {
    return isArray() ? getComponentType().getCanonicalName() + "[]" : getName().replace('$', '.');
  }

  boolean isEnum() {
    return getEnumConstantsShared() != null;
  }

  Map<String, Object> enumConstantDirectory() {
    Map<String, Object> constants = new HashMap<>();
    for (Object one : getEnumConstantsShared()) constants.put(((Enum<?>) one).name(), one);
    return constants;
  }

  boolean desiredAssertionStatus() {
    return false;
  }

  ClassLoader getClassLoader() {
    return null;
  }
}

/** No stack is kept. The page knows the user's line in another way. */
class java_lang_Throwable {
  void printStackTrace(PrintStream stream) {
    stream.println(Calls.describe((Throwable) (Object) this));
  }

  void printStackTrace(PrintWriter writer) {
    writer.println(Calls.describe((Throwable) (Object) this));
  }

  StackTraceElement[] getStackTrace() {
    throw Host.lack("java.lang.Throwable.getStackTrace");
  }
}

/** A thread runs at once, to its end. Programs start one for its larger stack. */
class java_lang_Thread implements OwnFields {
  private static final Thread only = new Thread();

  private Runnable task;

  java_lang_Thread() {
    task = null;
  }

  java_lang_Thread(Runnable task) {
    this.task = task;
  }

  java_lang_Thread(Runnable task, String name) {
    this.task = task;
  }

  java_lang_Thread(ThreadGroup group, Runnable task, String name) {
    this.task = task;
  }

  java_lang_Thread(ThreadGroup group, Runnable task, String name, long stackSize) {
    this.task = task;
  }

  static Thread currentThread() {
    return only;
  }

  static boolean interrupted() {
    return false;
  }

  void run() {
    if (task != null) task.run();
  }

  void start() {
    try {
      run();
    } catch (Throwable error) {
      Host.threadFailed(error);
    }
  }

  void join() {}

  void setPriority(int priority) {}
}

class java_lang_ThreadLocal implements OwnFields {
  private Object value;
  private boolean isSet;

  java_lang_ThreadLocal() {
    isSet = false;
  }

  Object initialValue() {
    return null;
  }

  Object get() {
    if (!isSet) set(initialValue());
    return value;
  }

  void set(Object value) {
    this.value = value;
    isSet = true;
  }

  void remove() {
    isSet = false;
  }
}
