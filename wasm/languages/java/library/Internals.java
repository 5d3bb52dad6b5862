// Patches for what the JDK asks of its virtual machine.
package flipbeam;

import java.security.PrivilegedAction;
import java.util.concurrent.atomic.AtomicLong;

class jdk_internal_misc_VM {
  static boolean isBooted() {
    return false;
  }

  static String getSavedProperty(String key) {
    return null;
  }

  static boolean isSystemDomainLoader(ClassLoader loader) {
    return true;
  }
}

class jdk_internal_misc_CDS {
  static void initializeFromArchive(Class<?> type) {}

  static long getRandomSeedForDumping() {
    return 0;
  }
}

class jdk_internal_misc_InternalLock {
  static jdk_internal_misc_InternalLock newLockOrNull() {
    return null;
  }

  static Object newLockOr(Object lock) {
    return lock;
  }
}

class jdk_internal_misc_ScopedMemoryAccess {
  static jdk_internal_misc_ScopedMemoryAccess getScopedMemoryAccess() {
    return new jdk_internal_misc_ScopedMemoryAccess();
  }
}

/** An item's offset is its index. */
class jdk_internal_misc_Unsafe implements OwnFields {
  static final jdk_internal_misc_Unsafe theUnsafe = new jdk_internal_misc_Unsafe();

  static int ARRAY_BOOLEAN_BASE_OFFSET, ARRAY_BOOLEAN_INDEX_SCALE = 1;
  static int ARRAY_BYTE_BASE_OFFSET, ARRAY_BYTE_INDEX_SCALE = 1;
  static int ARRAY_CHAR_BASE_OFFSET, ARRAY_CHAR_INDEX_SCALE = 1;
  static int ARRAY_SHORT_BASE_OFFSET, ARRAY_SHORT_INDEX_SCALE = 1;
  static int ARRAY_INT_BASE_OFFSET, ARRAY_INT_INDEX_SCALE = 1;
  static int ARRAY_LONG_BASE_OFFSET, ARRAY_LONG_INDEX_SCALE = 1;
  static int ARRAY_FLOAT_BASE_OFFSET, ARRAY_FLOAT_INDEX_SCALE = 1;
  static int ARRAY_DOUBLE_BASE_OFFSET, ARRAY_DOUBLE_INDEX_SCALE = 1;

  int arrayBaseOffset(Class<?> type) {
    return 0;
  }

  int arrayIndexScale(Class<?> type) {
    return 1;
  }

  boolean isBigEndian() {
    return false;
  }
}

class jdk_internal_util_ArraysSupport {
  /** Says that the whole length is left, which each caller then compares item by item. */
  static int vectorizedMismatch(Object a, long aAt, Object b, long bAt, int length, int scale) {
    return ~length;
  }
}

class jdk_internal_access_SharedSecrets {
  static jdk_internal_access_JavaLangAccess getJavaLangAccess() {
    return new java_lang_System$2();
  }

  static jdk_internal_access_JavaUtilCollectionAccess getJavaUtilCollectionAccess() {
    return new java_util_ImmutableCollections$Access$1();
  }

  static void setJavaNioAccess(jdk_internal_access_JavaNioAccess access) {}

  static void setJavaIOCPrintStreamAccess(jdk_internal_access_JavaIOPrintStreamAccess access) {}

  static void setJavaIOCPrintWriterAccess(jdk_internal_access_JavaIOPrintWriterAccess access) {}
}

interface jdk_internal_access_JavaIOPrintStreamAccess {}

interface jdk_internal_access_JavaIOPrintWriterAccess {}

interface jdk_internal_access_JavaLangAccess {}

interface jdk_internal_access_JavaUtilCollectionAccess {}

interface jdk_internal_access_JavaNioAccess {}

class java_lang_System$2 implements jdk_internal_access_JavaLangAccess {}

class java_util_ImmutableCollections$Access$1
    implements jdk_internal_access_JavaUtilCollectionAccess {}

class java_security_AccessController {
  static Object doPrivileged(PrivilegedAction<?> action) {
    return action.run();
  }
}

/** The real initialiser also uses reflection, which only serialisation needs. */
class java_util_Random {
  static AtomicLong seedUniquifier = new AtomicLong(1);
}

/** The real ones read a key's generic interfaces, to see that it is comparable with its own class. */
class java_util_HashMap {
  static Class<?> comparableClassFor(Object key) {
    return key instanceof Comparable ? key.getClass() : null;
  }
}

class java_util_concurrent_ConcurrentHashMap {
  static Class<?> comparableClassFor(Object key) {
    return java_util_HashMap.comparableClassFor(key);
  }
}

class java_util_concurrent_ForkJoinPool {
  static int getCommonPoolParallelism() {
    return 1;
  }
}

class java_util_stream_AbstractPipeline {
  boolean isParallel() {
    return false;
  }
}
