package java.util.concurrent.atomic;

/** A `long` that a lambda can change. The port has only one thread. */
public class AtomicLong {
    private long value;

    public AtomicLong() {}

    public AtomicLong(long first) { value = first; }

    public long get() { return value; }

    public void set(long next) { value = next; }

    public long incrementAndGet() { return ++value; }

    public long decrementAndGet() { return --value; }

    public long getAndIncrement() { return value++; }

    public long getAndDecrement() { return value--; }

    public long addAndGet(long amount) { return value += amount; }

    public long longValue() { return value; }

    public String toString() { return "" + value; }
}
