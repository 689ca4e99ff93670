package java.util.concurrent.atomic;

/** A `boolean` that a lambda can change. The port has only one thread. */
public class AtomicBoolean {
    private boolean value;

    public AtomicBoolean() {}

    public AtomicBoolean(boolean first) { value = first; }

    public boolean get() { return value; }

    public void set(boolean next) { value = next; }

    public String toString() { return "" + value; }
}
