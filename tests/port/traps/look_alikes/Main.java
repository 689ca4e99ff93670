import java.util.*;
import java.util.stream.*;

/** Places where Java and Rust look alike and differ. `main.out` is what Java prints. */
public class Main {
    static int counter = 0;

    static int next() { return ++counter; }

    static class Base {
        String seen = "base";
        Base() { System.out.println("Base sees " + describe()); }
        String describe() { return "base"; }
        String pick(Base other) { return "base-base"; }
        String pick(Derived other) { return "base-derived"; }
    }

    static class Derived extends Base {
        int size = 7;
        String seen = "derived";
        @Override String describe() { return "derived " + size; }
        @Override String pick(Base other) { return "derived-base+" + super.pick(other); }
    }

    static class Box {
        int value;
        Box next;
        Box(int value) { this.value = value; }
    }

    record Point(int x, double y) {}

    enum Suit { CLUBS, HEARTS }

    static <T> T firstOf(List<T> items) { return items.get(0); }

    static void numbers() {
        System.out.println(1.0 + " " + 1e7 + " " + 0.001 + " " + 1e-4 + " " + 100.0f / 3 + " " + -0.0 + " " + 1.0 / 0);
        System.out.println(String.format("%.1f %.2f %5d|%-5d|%05d %,d %x %+.0f", 0.25, 1.005, 42, 42, -42, 1234567, -1, 2.5));
        System.out.println(Math.round(-2.5) + " " + Math.round(2.5f) + " " + -7 / 2 + " " + -7 % 2 + " " + Math.floorMod(-7, 2));
        System.out.println((int) 1e20 + " " + (byte) 200 + " " + (int) Double.NaN + " " + (1 << 33) + " " + (-8 >>> 28) + " " + (-8 >> 1));
        int narrow = 7;
        narrow *= 1.5;
        char letter = 'a';
        letter += 2;
        System.out.println(narrow + " " + letter + (letter + 1) + (char) (letter + 1) + 1 + 2 + " " + (1 + 2 + "x"));
        Random random = new Random(42);
        System.out.println(random.nextInt(10) + " " + random.nextInt(16) + " " + random.nextDouble() + " " + random.nextBoolean());
    }

    static void strings() {
        System.out.println("a,b,,".split(",").length + " " + ",a".split(",").length + " " + "".split(",").length + " " + Arrays.toString(" a  b".split("\\s+")));
        System.out.println("héllo".length() + " " + "héllo".indexOf('l') + " " + "héllo".substring(1, 3) + " " + "apple".compareTo("apricot"));
        String nothing = null;
        System.out.println("{" + nothing + "} \"{}\" " + "ab".hashCode() + " " + new StringBuilder("ab").append(1.0).insert(0, 'x').reverse());
        System.out.println(new Point(1, 2) + " " + new Point(1, 2).equals(new Point(1, 2)) + " " + Suit.HEARTS + Suit.HEARTS.ordinal());
    }

    static void order() {
        int i = 1;
        i = i++ + i++;
        int[] slots = new int[4];
        int at = 0;
        slots[at++] = at + 10;
        slots[next()] += next();
        System.out.println(i + " " + Arrays.toString(slots) + " " + counter + next() + counter);
        int total = 1;
        total += (total = 5) * 2;
        System.out.println(total);
    }

    static void objects() {
        Derived derived = new Derived();
        Base base = derived;
        System.out.println(base.describe() + " " + base.seen + " " + derived.seen + " " + base.pick(base) + " " + base.pick(derived));
        Box a = new Box(1);
        Box b = a;
        b.value = 2;
        a.next = a;
        a.next.next.value++;
        System.out.println(a.value + " " + (a == b) + " " + (a == new Box(3)));
        int[] first = {1, 2};
        int[] second = first;
        second[0] = 9;
        System.out.println(first[0]);
        int[][] rows = new int[2][];
        Arrays.fill(rows, new int[1]);
        rows[0][0] = 4;
        List<List<Integer>> lists = new ArrayList<>();
        lists.add(new ArrayList<>());
        firstOf(lists).add(rows[1][0]);
        System.out.println(lists);
    }

    static void collections() {
        List<Integer> list = new ArrayList<>(List.of(5, 1, 3));
        list.remove(1);
        list.remove(Integer.valueOf(5));
        System.out.println(list);
        Map<String, Integer> map = new HashMap<>();
        for (String word : "one two three four five six seven eight nine ten eleven twelve thirteen fourteen".split(" ")) {
            map.put(word, word.length());
        }
        System.out.println(map + " " + map.get("zero"));
        System.out.println(new HashSet<>(List.of(100, 17, 33, 1)));
        System.out.println(List.of("bb", "aa", "c").stream().max(Comparator.comparing(String::length)).get());
        System.out.println(IntStream.rangeClosed(1, 4).filter(n -> n % 2 == 0).map(n -> n * n).sum());
    }

    static int leave() {
        try {
            throw new IllegalStateException("inner");
        } catch (IllegalStateException e) {
            System.out.println("caught " + e.getMessage());
            return 1;
        } finally {
            System.out.println("finally");
        }
    }

    static void control() {
        for (int n = 0; n < 3; n++) {
            switch (n) {
                case 0: System.out.print("zero ");
                case 1: System.out.print("one "); break;
                default: System.out.print("many ");
            }
        }
        System.out.println(leave());
        int[] few = new int[2];
        try {
            few[counter] = 1;
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        }
        try {
            System.out.println(counter / few[0]);
        } catch (ArithmeticException e) {
            System.out.println(e);
        }
        try {
            Integer.parseInt(" 1");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }

    public static void main(String[] args) {
        numbers();
        strings();
        order();
        objects();
        collections();
        control();
    }
}
