import java.beans.*;
import java.util.*;

/** Values of the type `Object`, and the classes of the library that are ported with the program. */
public class Main {
    record Tag(String name) {}

    static class Weather extends Observable {
        void report(Object news) {
            notifyObservers("ignored, because nothing has changed");
            setChanged();
            notifyObservers(news);
        }
    }

    static class Dial {
        final PropertyChangeSupport changes = new PropertyChangeSupport(this);
        int value;

        void turn(int to) {
            int old = value;
            value = to;
            changes.firePropertyChange("value", old, to);
        }
    }

    static class Hand extends ArrayList<String> {
        @Override
        public boolean add(String card) { return !contains(card) && super.add(card); }
    }

    static class Door implements AutoCloseable {
        final String name;

        Door(String name) { this.name = name; }

        public void close() {
            System.out.println("closed " + name);
            if (name.equals("inner")) throw new IllegalStateException("stuck");
        }
    }

    static class Overloaded {
        boolean equals(Overloaded other) { return true; }
    }

    static String describe(Object thing) {
        if (thing instanceof Integer number) return "number " + (number + 1);
        if (thing instanceof Tag tag) return "tag " + tag.name();
        return "other " + thing;
    }

    public static void main(String[] args) {
        List<Object> things = new ArrayList<>(List.of(1, 1L, "1", new Tag("1")));
        things.add(null);
        for (Object thing : things) System.out.println(describe(thing));
        System.out.println(things.indexOf(1L) + " " + things.contains(new Tag("1")) + " " + things);

        Object hidden = new Overloaded();
        System.out.println(hidden.equals(new Overloaded()) + " " + List.of("a").equals(new String[] {"a"}));

        Weather weather = new Weather();
        weather.addObserver((source, news) -> System.out.println("first hears " + news));
        weather.addObserver((source, news) -> System.out.println("second hears " + news));
        weather.report(-3);

        Dial dial = new Dial();
        dial.changes.addPropertyChangeListener(event -> System.out.println(event.getOldValue() + " to " + event.getNewValue()));
        dial.turn(2);
        dial.turn(2);

        Hand hand = new Hand();
        System.out.println(hand.add("ace") + " " + hand.add("ace") + " " + hand + " " + hand.size());

        try (Door outer = new Door("outer"); Door inner = new Door("inner")) {
            throw new IllegalStateException(outer.name + inner.name);
        } catch (IllegalStateException error) {
            System.out.println(error.getMessage());
        }
    }
}
