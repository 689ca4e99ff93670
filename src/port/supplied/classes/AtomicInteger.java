package java.util.concurrent.atomic;

/** An `int` that a lambda can change. The port has only one thread. */
public class AtomicInteger {
    private int value;

    public AtomicInteger() {}

    public AtomicInteger(int first) { value = first; }

    public int get() { return value; }

    public void set(int next) { value = next; }

    public int incrementAndGet() { return ++value; }

    public int decrementAndGet() { return --value; }

    public int getAndIncrement() { return value++; }

    public int getAndDecrement() { return value--; }

    public int addAndGet(int amount) { return value += amount; }

    public int intValue() { return value; }

    public String toString() { return "" + value; }
}
