import java.util.*;

/** Each case has classes of its own, so that it alone decides how they are held. */
public class Main {
    public static void main(String[] args) {
        Searching.run();
        Borrowing.run();
        Cloning.run();
        Identity.run();
        Growing.run();
        Keeping.run();
        Failing.run();
    }
}

/** An argument borrows the very object that the call is about to change. */
class Searching {
    static class Fish {
        int weight;
        void feed(int grams) { weight += grams; }
    }

    static void run() {
        List<Fish> pond = new ArrayList<>(List.of(new Fish(), new Fish()));
        Fish last = pond.get(1);
        pond.add(last);
        last.feed(pond.indexOf(last) + 4);
        last.feed(last.weight);
        last.weight += pond.get(2).weight;
        System.out.println(last.weight + " " + pond.get(0).weight);
    }
}

/** A value is borrowed from an object, and that object then changes. */
class Borrowing {
    static class Nest {
        String name = "north";
        List<Integer> eggs = new ArrayList<>(List.of(1, 2));
        int count;

        String getName() { return name; }
        void rename(String prefix) { name = prefix + name; }
        void add(int eggs) { count += eggs; }
        void countAll() { for (int egg : eggs) add(egg); }
    }

    static void run() {
        Nest nest = new Nest();
        Nest same = nest;
        nest.rename(nest.getName());
        nest.countAll();
        nest.count += same.eggs.size();
        System.out.println(same.getName() + " " + same.count);
    }
}

/** One object is in two places and never changes. Another of its class changes, but is not shared. */
class Cloning {
    static class Stone {
        int size;
        Stone(int size) { setSize(size); }
        void setSize(int size) { this.size = size; }
    }

    static void run() {
        Stone fixed = new Stone(3);
        List<Stone> pile = List.of(fixed, fixed);
        Stone polished = new Stone(9);
        polished.setSize(pile.get(1).size + fixed.size);
        Stone changed = new Stone(1);
        Stone[] pair = {changed, changed};
        pair[0].setSize(7);
        System.out.println(polished.size + " " + pair[1].size + " " + changed.size);
    }
}

/** In Rust these structs could share an address. */
class Identity {
    interface Thing { }
    static class Empty implements Thing { }
    static class Inner implements Thing { int n; }
    static class Outer implements Thing { Inner inner = new Inner(); }

    static boolean same(Thing one, Thing other) { return one == other; }

    static void run() {
        Outer outer = new Outer();
        System.out.println(same(new Empty(), new Empty()) + " " + same(outer, outer.inner) + " " + same(outer, outer));
    }
}

/** A longer copy of an array ends in null. */
class Growing {
    static void run() {
        String[] names = Arrays.copyOf(new String[] {"Pebble"}, 2);
        System.out.println((names[1] == null) + " " + String.join("+", Arrays.asList(names)));
    }
}

/** A hierarchy whose objects store themselves. */
class Keeping {
    static List<Bird> flock = new ArrayList<>();

    static class Bird {
        private String name;
        int calls;
        Bird(String name) { setName(name); }
        Bird() { this("stray"); }
        void setName(String name) { this.name = name.trim(); }
        void join() { flock.add(this); }
        String call() { calls++; return name + calls; }
    }

    static class Chick extends Bird {
        Bird parent;
        Chick(Bird parent) { super(" chick "); this.parent = parent; join(); }
        @Override String call() { return super.call() + parent.call(); }
    }

    static void run() {
        Bird parent = new Bird();
        parent.join();
        new Chick(parent);
        for (Bird bird : flock) System.out.println(bird.call());
    }
}

/** The only call in a `try` borrows an object that the rest of the `try` uses too. */
class Failing {
    static class Empty extends Exception { }

    static class Bucket {
        int fish = 1;
        int take() throws Empty {
            if (fish == 0) throw new Empty();
            return fish--;
        }
    }

    static void run() {
        Bucket bucket = new Bucket();
        List<Bucket> both = List.of(bucket, bucket);
        for (Bucket each : both) {
            try {
                int taken = each.take();
                System.out.println(taken + " " + bucket.fish);
            } catch (Empty empty) {
                System.out.println("none of " + bucket.fish);
            }
        }
    }
}
