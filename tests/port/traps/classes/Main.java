import java.util.*;
import java.util.function.*;

/** Inner classes, bounds, static code, and the interfaces of the library. */
public class Main {
    public static void main(String[] args) {
        innerClasses();
        anonymousClasses();
        bounds();
        staticCode();
        libraryInterfaces();
        exceptions();
        equality();
        casts(new Dog("Rex"));
        casts(new Cat("Tom"));
    }

    static void innerClasses() {
        Chain<String> chain = new Chain<>();
        chain.add("a");
        chain.add("b");
        for (String item : chain) System.out.println(item);
        Iterator<String> iterator = chain.iterator();
        Iterator<String> same = iterator;
        iterator.next();
        System.out.println(same.next() + " " + iterator.hasNext() + " " + chain.steps);
        Chain<Double> numbers = new Chain<>();
        numbers.add(1.0);
        System.out.println(numbers + " " + numbers.contains(1.0));
    }

    static void anonymousClasses() {
        int base = 10;
        List<String> log = new ArrayList<>();
        Animal ghost = new Animal("Ghost") {
            int calls;
            String sound() {
                log.add(name);
                return "boo" + (base + ++calls);
            }
        };
        System.out.println(ghost.sound() + ghost.sound() + log);
        class Adder {
            int add(int other) { return base + other; }
        }
        record Point(int x, int y) {}
        System.out.println(new Adder().add(1) + " " + new Point(1, 2));
        Set<Point> points = new HashSet<>(List.of(new Point(3, 1), new Point(0, 2), new Point(1, 7)));
        System.out.println(points);
    }

    static void bounds() {
        Shelter<Dog> kennel = new Kennel();
        kennel.admit(new Dog("Rex"));
        System.out.println(kennel.first().fetch() + " " + kennel.chorus());
        Shelter<Animal> mixed = new Shelter<>();
        mixed.admit(new Cat("Tom"));
        System.out.println(mixed.chorus());
        Dog longest = longest(List.of(new Dog("Al"), new Dog("Bruno")));
        System.out.println(longest.fetch());
        Animal[] animals = new Dog[] {new Dog("Fido")};
        System.out.println(animals[0].sound());
    }

    static <T extends Animal> T longest(List<T> animals) {
        T best = animals.get(0);
        for (T animal : animals) if (animal.name.length() > best.name.length()) best = animal;
        return best;
    }

    static int say(String text) {
        System.out.println(text);
        return 1;
    }

    static void staticCode() {
        System.out.println("before " + Ticket.LIMIT);
        System.out.println(new VipTicket(say("argument")).number);
        System.out.println(Ticket.FIRST.number + " " + Ticket.issued + " " + Ticket.motto);
        Lazy.count++;
        System.out.println(Lazy.twice + " " + Lazy.count);
    }

    static void libraryInterfaces() {
        List<Animal> animals = new ArrayList<>(List.of(new Dog("Rex"), new Cat("Al"), new Dog("Bruno")));
        animals.sort(new ByLength());
        System.out.println(animals);
        Comparator<Animal> byName = Comparator.comparing(animal -> animal.name);
        animals.sort(byName.reversed());
        System.out.println(animals + " " + order(null) + " " + order(new ByLength()));
        Collections.sort(animals);
        System.out.println(animals);
        Function<String, Animal> find = name -> name.isEmpty() ? null : new Cat(name);
        System.out.println(find.apply("") + " " + find.apply("Kit"));
    }

    static int order(Comparator<Animal> comparator) {
        return comparator == null ? 0 : comparator.compare(new Cat("Tabby"), new Cat("T"));
    }

    static void exceptions() {
        Dog dog;
        try {
            dog = new Dog("Late");
            Integer.parseInt("x");
        } catch (NumberFormatException cause) {
            try {
                throw new BadInput("no number", cause);
            } catch (Trouble trouble) {
                System.out.println(trouble + " " + (trouble.getCause() instanceof IllegalArgumentException));
                System.out.println(trouble.getCause().getClass().getSimpleName());
            }
            return;
        }
        System.out.println(dog);
    }

    static void equality() {
        Integer one = 1;
        Object text = "1";
        System.out.println(one.equals(1L) + " " + one.equals(1) + " " + text.equals("1") + " " + "a".equals('a'));
        System.out.println(new Cat("Tom").equals(new Object()) + " " + new Cat("Tom").equals("Tom"));
        int[] first = {1};
        int[] second = first;
        System.out.println((first == second) + " " + (first == first.clone()));
    }

    static void casts(Animal animal) {
        if (animal instanceof Dog && ((Dog) animal).fetch().length() > 2) {
            Dog dog = (Dog) animal;
            System.out.println(dog.fetch());
        }
        if (!(animal instanceof Cat)) return;
        Cat cat = (Cat) animal;
        System.out.println(cat.lives);
    }
}

abstract class Animal implements Comparable<Animal> {
    final String name;
    Animal(String name) { this.name = name; }
    abstract String sound();
    public int compareTo(Animal other) { return name.compareTo(other.name); }
    public String toString() { return name; }
}

class Dog extends Animal {
    Dog(String name) { super(name); }
    String sound() { return "woof"; }
    String fetch() { return this + " fetches"; }
}

class Cat extends Animal {
    int lives = 9;
    Cat(String name) { super(name); }
    String sound() { return "meow"; }
}

class ByLength implements Comparator<Animal> {
    public int compare(Animal a, Animal b) { return a.name.length() - b.name.length(); }
}

class Shelter<T extends Animal> {
    private final List<T> animals = new ArrayList<>();
    void admit(T animal) { animals.add(animal); }
    T first() { return animals.get(0); }
    String chorus() {
        String all = "";
        for (T animal : animals) all += animal.name + ":" + animal.sound();
        return all;
    }
}

class Kennel extends Shelter<Dog> {
    @Override
    void admit(Dog dog) {
        System.out.println(dog.fetch());
        super.admit(dog);
    }
}

interface Bag<T> extends Iterable<T> {
    boolean contains(Object item);
}

class Chain<T> implements Bag<T> {
    private Link head;
    int steps;

    private class Link {
        T item;
        Link next;
        Link(T item, Link next) { this.item = item; this.next = next; }
    }

    void add(T item) { head = new Link(item, head); }

    public boolean contains(Object item) {
        for (T own : this) if (own.equals(item)) return true;
        return false;
    }

    public Iterator<T> iterator() {
        return new Iterator<T>() {
            Link current = head;
            public boolean hasNext() { return current != null; }
            public T next() {
                T item = current.item;
                current = current.next;
                Chain.this.steps++;
                return item;
            }
        };
    }

    public String toString() { return "<" + head.item + ">"; }
}

class Ticket {
    static final int LIMIT = 5;
    static int issued;
    static final Ticket FIRST = new Ticket();
    static String motto = "issued " + issued;
    static { System.out.println("Ticket starts"); }
    final int number = ++issued;
}

class VipTicket extends Ticket {
    static { System.out.println("VipTicket starts"); }
    VipTicket(int unused) {}
}

class Lazy {
    static int count = 3;
    static int twice = count * 2;
}

class Trouble extends Exception {
    Trouble(String message, Throwable cause) { super(message, cause); }
}

class BadInput extends Trouble {
    BadInput(String message, Throwable cause) { super(message, cause); }
}
