import java.util.*;
import java.util.function.*;
import java.util.stream.*;

/** Things that happen earlier or later than they seem to. */
public class Main {
    static int count;
    static String word = "a";

    enum Command { GO, STOP }

    record Point(int x) {
        boolean isAt(Shape other) { return other instanceof Square square && square.side == x; }
    }

    static abstract class Shape {
        Shape() { System.out.println(size()); }
        abstract int size();
    }

    static class Square extends Shape {
        final int side = 10;
        int size() { return side; }
    }

    static class Loud {
        public String toString() {
            System.out.println("shown " + ++count);
            return "loud";
        }
    }

    static int next() { return ++count; }

    public static void main(String[] args) {
        System.out.println(Optional.of(1).orElse(next()) + " " + count);
        System.out.println(new Point(10).isAt(new Square()));
        int captured = args.length + 4;
        new Shape() { int size() { return captured; } };

        Loud loud = new Loud();
        System.out.println("It is " + loud);
        System.out.println("" + loud + count);

        Supplier<String> upper = word::toUpperCase;
        word = "b";
        System.out.println(upper.get());

        try {
            Stream.of(2, 1).toList().add(3);
        } catch (UnsupportedOperationException e) {
            System.out.println("read only");
        }
        for (String name : List.of("GO", "zero")) {
            try {
                System.out.println(Command.valueOf(name));
            } catch (ArithmeticException e) {
                System.out.println("arithmetic");
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage());
            }
        }

        Map<String, Integer> sized = new HashMap<>(64);
        sized.put("a", new Scanner("1,000").nextInt());
        System.out.println(sized.get("a") + " " + new Scanner("1,00").hasNextInt());
        System.out.println(Arrays.equals(new double[] {0.0}, new double[] {-0.0}));
    }
}
