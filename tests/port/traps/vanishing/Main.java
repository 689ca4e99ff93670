import java.util.*;

/** Code that gives no value, and so is easy to lose. */
public class Main {
    enum Size {
        SMALL { @Override public String toString() { return "Small"; } },
        LARGE
    }

    static class Banner {
        static final String TITLE = "title";
        static { System.out.println("loading " + TITLE); }
        static int width() { return 5; }
    }

    static String check(String name) {
        Objects.requireNonNull(name);
        return "fine";
    }

    public static void main(String[] args) {
        System.out.println(Size.SMALL + " " + Size.LARGE + " " + Size.SMALL.name());
        System.out.println(List.of(Size.SMALL, Size.LARGE) + Size.SMALL.toString());
        System.out.println(Banner.width());
        System.out.println(check("a"));
        try {
            System.out.println(check(null));
        } catch (NullPointerException error) {
            System.out.println("null");
        }
    }
}
