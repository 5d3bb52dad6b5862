import java.io.*;
import java.lang.reflect.*;
import java.net.*;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Compiles or runs many programs in one JVM, for tests/support/java.ts. Each has a folder of its own. */
public class Native {
  public static void main(String[] args) throws Exception {
    List<String> folders = List.of(args).subList(1, args.length);
    if (args[0].equals("compile")) compile(folders);
    else run(folders, new String(System.in.readAllBytes()).split("\0"));
  }

  /** Prints the line of each program's first error, or 0. */
  static void compile(List<String> folders) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);
    for (String folder : folders) {
      var found = new DiagnosticCollector<JavaFileObject>();
      var sources = files.getJavaFileObjects(new File(folder).listFiles());
      javac.getTask(null, files, found, List.of("-proc:none"), null, sources).call();
      var errors = found.getDiagnostics().stream().filter(one -> one.getKind() == Diagnostic.Kind.ERROR);
      System.out.println(errors.mapToLong(Diagnostic::getLineNumber).findFirst().orElse(0));
    }
  }

  /** For each program and input, prints its exception, that one's line, and its output in base64. */
  static void run(List<String> folders, String[] inputs) throws Exception {
    PrintStream report = System.out;
    for (String folder : folders)
      for (String input : inputs) {
        var output = new ByteArrayOutputStream();
        System.setIn(new ByteArrayInputStream(input.getBytes()));
        System.setOut(new PrintStream(output));
        String ending = endingOf(Path.of(folder));
        report.println(ending + " " + Base64.getEncoder().encodeToString(output.toByteArray()));
      }
  }

  static String endingOf(Path folder) throws Exception {
    String name = Files.exists(folder.resolve("FlipbeamJudge.class")) ? "FlipbeamJudge" : "Main";
    try (var loader = new URLClassLoader("program", new URL[] {folder.toUri().toURL()}, null)) {
      Method main = loader.loadClass(name).getMethod("main", String[].class);
      main.setAccessible(true);
      main.invoke(null, (Object) new String[0]);
      return "0 0";
    } catch (InvocationTargetException thrown) {
      Throwable error = thrown.getCause();
      var frames = Arrays.stream(error.getStackTrace());
      var own = frames.filter(frame -> "program".equals(frame.getClassLoaderName()));
      return error.getClass().getSimpleName() + " " + own.findFirst().get().getLineNumber();
    }
  }
}
