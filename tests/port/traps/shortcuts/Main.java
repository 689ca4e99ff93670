// Each part is Java that the port writes more plainly, beside Java that looks the same and must stay as it is.
import java.util.*;
import java.util.function.*;

public class Main {
    static List<String> log = new ArrayList<>();
    static int calls;

    public static void main(String[] args) {
        filledLists();
        changedObjects();
        equalsItself();
        fluent();
        clones();
        queues();
        arrays();
        lambdas();
        parses();
        shapes();
        System.out.println(log + " " + calls);
    }

    static void note(String text) {
        calls++;
        log.add(text);
    }

    static void filledLists() {
        List<Integer> early = new ArrayList<>();
        early.add(1);
        early.add(early.size());
        Scores first = new Scores(early), second = new Scores(early);
        note(first.all + " " + second.all);

        List<String> late = new ArrayList<>();
        Names names = null;
        for (int i = 0; i < 2; i++) {
            late.add("n" + i);
            if (names == null) names = new Names(late);
        }
        note(names.all.toString());
    }

    static void changedObjects() {
        Tag tag = new Tag();
        tag.rename("new");
        List<Tag> tags = new ArrayList<>(List.of(tag, tag));
        note(tags.get(0).text + tags.get(1).text + tag.text);

        Bell bell = new Bell();
        List<Bell> bells = new ArrayList<>();
        bell.join(bells);
        bell.ring();
        note("rings " + bells.get(0).rings);
    }

    static void equalsItself() {
        Reading missing = new Reading(Double.NaN);
        Label unnamed = new Label(null);
        Point point = new Point(1, 2);
        note(missing.equals(missing) + " " + unnamed.equals(unnamed) + " " + point.equals(point) + " " + point.equals(new Point(1, 3)));
        note("" + point.hashCode());
    }

    static void fluent() {
        Order order = new Order();
        order.add("tea").add("bun");
        note(order.add("jam").text() + " " + new Order().add("egg").text());

        Memo memo = new Memo();
        Memo same = memo.add("a");
        same.add("b");
        note(memo.text);
    }

    static void clones() {
        Sheep dolly = new Sheep();
        Sheep copy = dolly.clone();
        copy.age++;
        copy.meals.add("grass");
        note(dolly.age + " " + dolly.meals + " " + copy.age);

        Plant fern = new Fern();
        Plant cutting = (Plant) fern.clone();
        cutting.height = 9;
        note(fern.kind() + fern.height + " " + cutting.kind() + cutting.height);
    }

    static void queues() {
        Deque<Integer> line = new ArrayDeque<>();
        line.add(1);
        line.push(0);
        line.addLast(2);
        note(line + " " + line.poll() + " " + line.peekLast() + " " + line.size());

        LinkedList<Integer> mixed = new LinkedList<>();
        mixed.addFirst(5);
        mixed.add(6);
        note(mixed.get(1) + " " + mixed.poll());
    }

    static void arrays() {
        Point[][] grid = new Point[2][3];
        for (int y = 0; y < grid.length; y++) {
            for (int x = 0; x < 3; x++) {
                grid[y][x] = new Point(x, y);
            }
        }
        String[] some = new String[3];
        for (int i = 0; i < 3; i++) {
            if (i != 1) some[i] = "s" + i;
        }
        note(grid[1][2].x + " " + Arrays.toString(some));
    }

    static void lambdas() {
        Menu menu = new Menu();
        note(menu.read() + " " + menu.count() + " " + menu.shown);
    }

    static void parses() {
        for (String text : new String[] {"12", "x", null}) {
            try {
                note("number " + Integer.parseInt(text));
            } catch (NumberFormatException e) {
                note(e.getMessage());
            }
        }
    }

    static void shapes() {
        IShape shape = new Square(-3);
        note(shape.describe() + " " + (shape instanceof AbstractShape));
    }
}

class Scores {
    final List<Integer> all;
    Scores(List<Integer> all) { this.all = all; }
}

class Names {
    final List<String> all;
    Names(List<String> all) { this.all = all; }
}

class Tag {
    String text = "old";
    void rename(String text) { this.text = text; }
}

class Bell {
    int rings;
    void join(List<Bell> bells) { bells.add(this); }
    void ring() { rings++; }
}

class Reading {
    final double value;
    Reading(double value) { this.value = value; }

    @Override public boolean equals(Object o) {
        if (this == o) return true;
        return o instanceof Reading other && value == other.value;
    }
}

class Label {
    final String text;
    Label(String text) { this.text = text; }

    @Override public boolean equals(Object o) {
        if (this == o) return true;
        if (o == null || getClass() != o.getClass()) return false;
        return text.equals(((Label) o).text);
    }
}

class Point {
    final int x, y;
    Point(int x, int y) { this.x = x; this.y = y; }

    @Override public boolean equals(Object o) {
        if (this == o) return true;
        if (o == null || getClass() != o.getClass()) return false;
        Point point = (Point) o;
        return x == point.x && y == point.y;
    }

    @Override public int hashCode() { return Objects.hash(x, y); }
}

class Order {
    private final List<String> items = new ArrayList<>();
    Order add(String item) { items.add(item); return this; }
    String text() { return String.join("+", items); }
}

class Memo {
    String text = "";
    Memo add(String more) { text += more; return this; }
}

class Sheep implements Cloneable {
    int age = 1;
    List<String> meals = new ArrayList<>();

    @Override public Sheep clone() {
        try {
            return (Sheep) super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError();
        }
    }
}

abstract class Plant implements Cloneable {
    int height = 1;
    abstract String kind();

    @Override public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError();
        }
    }
}

class Fern extends Plant {
    String kind() { return "fern"; }
}

class Menu {
    int shown = 4;
    static int twice(Supplier<Integer> step) { return step.get() + step.get(); }
    int read() { return twice(() -> shown); }
    int count() { return new Counter().twice(); }
}

class Counter {
    int count;
    int twice() { return Menu.twice(() -> ++count); }
}

interface IShape {
    int area();
    default String describe() { return "area " + area(); }
}

abstract class AbstractShape implements IShape {
    protected int side;
    AbstractShape(int side) { setSide(side); }
    void setSide(int side) { this.side = Math.max(side, 2); }
}

class Square extends AbstractShape {
    Square(int side) { super(side); }
    public int area() { return side * side; }
}
