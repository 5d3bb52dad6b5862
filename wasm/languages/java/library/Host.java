package flipbeam;

/** What the page does for the library. It is in ../runtime/natives.ts. */
class Host {
  static native byte[] input();

  static native boolean holdsInput(String path);

  /** The same, but a file that is not there is named in the verdict. */
  static native boolean open(String path);

  static native void write(String path, byte[] bytes, int from, int count);

  static native void exit(int status);

  /** Ends the run as one that cannot be judged. */
  static native Error lack(String name);

  static native void threadFailed(Throwable error);

  static native Object copy(Object object);
}

/** Marks a patch whose fields take the place of the real ones. See ../translator/patches.ts. */
interface OwnFields {}
