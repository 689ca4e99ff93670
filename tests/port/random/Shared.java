enum Colour {
    RED(#digit), GREEN(-#digit), DARK_BLUE(#digit#digit);

    final int weight;

    Colour(int weight) { this.weight = weight; }

    Colour next() { return values()[(ordinal() + #digit) % 3]; }
}

record Point(int x, int y) implements Comparable<Point> {
    Point(int both) { this(both, -both); }

    Point moved(int step) { return new Point(y, (x + step) % 1000); }

    public int compareTo(Point other) { return Integer.compare(x + y, other.x + other.y); }
}

class Slot<T> {
    private T item;

    Slot(T item) { this.item = item; }

    T get() { return item; }

    T swap(T other) { T old = item; item = other; return old; }
}

class Trouble extends Exception {
    Trouble(String message) { super(message); }
}

class Fault extends RuntimeException {
    final int code;

    Fault(String message, int code) { super(message); this.code = code; }
}

class World {
    static final int LIMIT = #digit * #digit;
    static int total = LIMIT - #digit;
    static String motto = "go" + LIMIT;
    static List<Integer> log = new ArrayList<>(List.of(#digit));
}
