import java.io.ByteArrayInputStream;
import java.util.*;

/** Orders with ties, an `equals` that is not symmetric, and input that fails. */
public class Main {
    record Score(String who, int points) implements Comparable<Score> {
        public int compareTo(Score other) { return points - other.points; }
        @Override public String toString() { return who; }
    }

    static class Point {
        final int x;
        Point(int x) { this.x = x; }
        @Override public boolean equals(Object o) { return o instanceof Point p && p.x == x; }
    }

    static class Pixel extends Point {
        Pixel(int x) { super(x); }
        @Override public boolean equals(Object o) { return o instanceof Pixel && super.equals(o); }
    }

    static int ask() {
        Scanner in = new Scanner(System.in);
        return in.hasNextInt() ? in.nextInt() : -1;
    }

    static boolean isYes(String answer) {
        return "yes".equalsIgnoreCase(answer);
    }

    public static void main(String[] args) {
        TreeSet<Score> scores = new TreeSet<>(List.of(new Score("a", 1), new Score("b", 1), new Score("c", 0), new Score("d", 2)));
        System.out.println(scores);
        scores.removeAll(List.of(new Score("z", 2)));
        scores.removeAll(List.of(new Score("y", 1), new Score("c", 0)));
        System.out.println(scores);

        List<String> words = List.of("bb", "aa", "c", "d");
        Comparator<String> byLength = (a, b) -> a.length() > b.length() ? 1 : -1;
        System.out.println(Collections.max(words, byLength) + Collections.min(words, byLength));

        List<Point> points = new ArrayList<>();
        points.add(new Pixel(1));
        Point sought = new Point(1);
        System.out.println(points.contains(sought) + " " + points.lastIndexOf(sought) + " " + Collections.frequency(points, sought));

        double[] readings = {2, Double.NaN, 1};
        List<Double> boxed = new ArrayList<>(List.of(0.0, Double.NaN));
        System.out.println(Arrays.stream(readings).min().getAsDouble() + " " + boxed.contains(Double.NaN) + " " + boxed.contains(-0.0));

        Map<String, Integer> stock = new HashMap<>();
        try {
            Integer count = stock.isEmpty() ? stock.get("tea") : 0;
            System.out.println(count);
        } catch (NullPointerException e) {
            System.out.println("unboxed");
        }
        try {
            System.out.println(words.stream().filter(String::isEmpty).findFirst().get());
        } catch (NoSuchElementException e) {
            System.out.println(e.getMessage());
        }
        System.out.println(isYes("YES") + " " + isYes(null));

        Scanner in = new Scanner("3\nten\n10");
        in.nextInt();
        try {
            in.nextInt();
        } catch (InputMismatchException e) {
            System.out.println("skipped " + in.nextLine() + " before " + in.nextInt());
        }
        System.setIn(new ByteArrayInputStream("4\n5\n".getBytes()));
        System.out.println(ask() + " " + ask());
    }
}
