import java.io.*;
import java.util.*;

public class Main {
  static final int[][] STEPS = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int[] size = Arrays.stream(in.readLine().split(" ")).mapToInt(Integer::parseInt).toArray();
    int n = size[0], m = size[1], k = size[2];
    char[][] grid = new char[n][];
    for (int i = 0; i < n; i++) grid[i] = in.readLine().toCharArray();
    int[][][] dist = new int[n][m][k + 1];
    Deque<int[]> queue = new ArrayDeque<>();
    queue.offer(new int[] {0, 0, 0});
    dist[0][0][0] = 1;
    while (!queue.isEmpty()) {
      int[] top = queue.poll();
      int x = top[0], y = top[1], used = top[2];
      if (x == n - 1 && y == m - 1) {
        System.out.println(dist[x][y][used]);
        return;
      }
      for (int[] step : STEPS) {
        int nx = x + step[0], ny = y + step[1];
        if (nx < 0 || nx >= n || ny < 0 || ny >= m) continue;
        int after = grid[nx][ny] == '1' ? used + 1 : used;
        if (after <= k && dist[nx][ny][after] == 0) {
          dist[nx][ny][after] = dist[x][y][used] + 1;
          queue.offer(new int[] {nx, ny, after});
        }
      }
    }
    System.out.println(-1);
  }
}
