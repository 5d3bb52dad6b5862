import java.io.*;
import java.util.*;

public class Main {
  static class Node {
    int r, c, used, cells;

    Node(int r, int c, int used, int cells) {
      this.r = r;
      this.c = c;
      this.used = used;
      this.cells = cells;
    }
  }

  static int rows, cols;
  static int[] dr = {1, -1, 0, 0}, dc = {0, 0, 1, -1};
  static int[][] grid;
  static boolean[][][] seen;

  static int search() {
    Queue<Node> todo = new LinkedList<>();
    todo.add(new Node(0, 0, 0, 1));
    seen[0][0][0] = true;
    while (!todo.isEmpty()) {
      Node now = todo.poll();
      if (now.r == rows - 1 && now.c == cols - 1) return now.cells;
      for (int d = 0; d < 4; d++) {
        int nr = now.r + dr[d], nc = now.c + dc[d];
        if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
        int after = now.used + grid[nr][nc];
        if (after > 1 || seen[nr][nc][after]) continue;
        seen[nr][nc][after] = true;
        todo.add(new Node(nr, nc, after, now.cells + 1));
      }
    }
    return -1;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer size = new StringTokenizer(in.readLine());
    rows = Integer.parseInt(size.nextToken());
    cols = Integer.parseInt(size.nextToken());
    grid = new int[rows][cols];
    seen = new boolean[rows][cols][2];
    for (int r = 0; r < rows; r++) {
      String line = in.readLine();
      for (int c = 0; c < cols; c++) grid[r][c] = line.charAt(c) - '0';
    }
    BufferedWriter out = new BufferedWriter(new OutputStreamWriter(System.out));
    out.write(search() + "\n");
    out.flush();
  }
}
