// Patches for java.io. The only files are the standard streams and the judge's own.
package flipbeam;

import java.io.*;
import java.util.Objects;

class java_io_FileDescriptor implements OwnFields {
  static final FileDescriptor in = named("/dev/stdin");
  static final FileDescriptor out = named("stdout");
  static final FileDescriptor err = named("stderr");

  private final String path;

  java_io_FileDescriptor(String path) {
    this.path = path;
  }

  private static FileDescriptor named(String path) {
    return (FileDescriptor) (Object) new java_io_FileDescriptor(path);
  }

  static String pathOf(FileDescriptor descriptor) {
    return ((java_io_FileDescriptor) (Object) descriptor).path;
  }
}

class java_io_File implements OwnFields {
  private final String path;

  java_io_File(String path) {
    this.path = Objects.requireNonNull(path);
  }

  String getPath() {
    return path;
  }

  boolean exists() {
    return Host.holdsInput(path);
  }

  boolean isFile() {
    return exists();
  }

  boolean canRead() {
    return exists();
  }
}

class java_io_FileInputStream extends InputStream implements OwnFields {
  /** Every stream on standard input takes from the same bytes. */
  private static ByteArrayInputStream standardInput;

  private final ByteArrayInputStream bytes;

  static void rewindStandardInput() {
    standardInput = new ByteArrayInputStream(Host.input());
  }

  java_io_FileInputStream(FileDescriptor descriptor) {
    bytes = standardInput;
  }

  java_io_FileInputStream(File file) throws FileNotFoundException {
    String path = file.getPath();
    if (!Host.open(path)) throw new FileNotFoundException(path + " (No such file or directory)");
    bytes = new ByteArrayInputStream(Host.input());
  }

  public int read() {
    return bytes.read();
  }

  public int read(byte[] into) {
    return read(into, 0, into.length);
  }

  public int read(byte[] into, int from, int count) {
    return count == 0 ? 0 : bytes.read(into, from, count);
  }

  public byte[] readAllBytes() {
    return bytes.readAllBytes();
  }

  public int available() {
    return bytes.available();
  }

  public void close() {}
}

class java_io_FileOutputStream extends OutputStream implements OwnFields {
  private final String path;
  private boolean isClosed;

  java_io_FileOutputStream(FileDescriptor descriptor) {
    path = java_io_FileDescriptor.pathOf(descriptor);
  }

  java_io_FileOutputStream(File file, boolean appends) {
    path = file.getPath();
  }

  public void write(int value) throws IOException {
    write(new byte[] {(byte) value});
  }

  public void write(byte[] bytes) throws IOException {
    write(bytes, 0, bytes.length);
  }

  public void write(byte[] bytes, int from, int count) throws IOException {
    Objects.checkFromIndexSize(from, count, bytes.length);
    if (isClosed && count > 0) throw new IOException("Stream Closed");
    Host.write(path, bytes, from, count);
  }

  public void close() {
    isClosed = true;
  }
}
