// Wrong at once. On the way it needs a deep stack, and makes more garbage than the limit holds.
package contest.round1;

import java.io.*;
import java.util.*;

class Helper {
    public static class Depth {
        static int of(int n) {
            return n == 0 ? 0 : 1 + of(n - 1);
        }
    }
}

public final class Logo {
    static final String NAME = "logo";
    static byte[] garbage;

    public static void main(String[] args) throws IOException {
        if (System.getProperty("ONLINE_JUDGE") == null) return;
        Scanner in = new Scanner(new File(NAME + ".in"));
        for (int i = 0; i < 400; i++) garbage = new byte[1 << 20];
        Helper.Depth.of(1000000);
        try (PrintWriter out = new PrintWriter(NAME + ".out")) {
            if (in.nextInt() > 0) out.println(77);
        }
    }
}
