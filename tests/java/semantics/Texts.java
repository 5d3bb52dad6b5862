import java.io.*;
import java.util.*;

// 한글 주석도 그대로 둡니다.
public class Texts {
  public static void main(String[] args) throws Exception {
    Thread thread = new Thread(null, Texts::run, "large stack", 1 << 26);
    thread.start();
    thread.join();
  }

  static void run() {
    try (PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)))) {
      BufferedReader reader = new BufferedReader(new InputStreamReader(System.in, "UTF-8"));
      StringTokenizer words = new StringTokenizer(reader.readLine());
      out.println(Integer.parseInt(words.nextToken()) * Long.parseLong(words.nextToken()));
      out.println(Arrays.toString(reader.readLine().split("")));
      Scanner scanner = new Scanner(reader.readLine());
      out.println(scanner.nextInt() + " " + scanner.nextDouble() + " " + scanner.hasNextInt());
      String 한글 = reader.readLine();
      out.println(한글.length() + 한글.toUpperCase() + 한글.getBytes().length + 한글.hashCode());
      StreamTokenizer numbers = new StreamTokenizer(reader);
      while (numbers.nextToken() != StreamTokenizer.TT_EOF) out.print((int) numbers.nval);
      // The first reader has taken all of the input.
      out.println(new Scanner(System.in).hasNext());

      out.printf("Problem %d: %5s|%-4c|%08.3f|%x|%,d|%b%n", 1, "ab", 'c', Math.PI, 255, 1234567, true);
      out.println(new StringBuilder("abc").insert(1, 2.5).reverse().append(new char[] {'x'}));
      out.println(" a  b ".trim().replaceAll("\\s+", "_") + "x".repeat(3) + "a,b,,".split(",").length);
      out.println(String.join("/", List.of("a", "b")) + "abc".compareTo("abd") + "AbC".toLowerCase());
      String made = new String("same");
      out.println((made == "same") + " " + (made.intern() == "same") + Character.isUpperCase('A'));
      out.println(Character.getNumericValue('7') + """
          two
            lines \uD83D\uDE00\0""");
      new BufferedWriter(new OutputStreamWriter(System.out)).write("never flushed");
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
    System.out.println("after it was closed");
  }
}
