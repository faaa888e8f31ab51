// A right solution to the vote, for timing `reroot stress` with a language that is slow to start.
import java.util.*;

public class Vote {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int ballots; (ballots = in.nextInt()) > 0; ) {
            Map<Integer, int[]> totals = new TreeMap<>();
            while (ballots-- > 0) {
                for (int place = 0, choices = in.nextInt(); place < choices; place++) {
                    int[] own = totals.computeIfAbsent(in.nextInt(), logo -> new int[4]);
                    own[0] += 3 - place;
                    own[1 + place]++;
                }
            }
            int[] best = Collections.max(totals.values(), Arrays::compare);
            StringJoiner winners = new StringJoiner(" ");
            for (int logo : totals.keySet()) if (Arrays.equals(totals.get(logo), best)) winners.add("" + logo);
            System.out.println(winners);
        }
    }
}
