package java.util;

/** A set of numbers that are not negative. */
public class BitSet {
    private final Set<Integer> members = new TreeSet<>();

    public BitSet() {}

    public BitSet(int capacity) {
        if (capacity < 0) {
            throw new NegativeArraySizeException("nbits < 0: " + capacity);
        }
    }

    private static int checked(int index) {
        if (index < 0) {
            throw new IndexOutOfBoundsException("bitIndex < 0: " + index);
        }
        return index;
    }

    public boolean get(int index) { return members.contains(checked(index)); }

    public void set(int index) { members.add(checked(index)); }

    public void clear(int index) { members.remove(checked(index)); }

    public int cardinality() { return members.size(); }

    public boolean equals(Object other) { return other instanceof BitSet set && members.equals(set.members); }

    public String toString() { return members.toString().replace('[', '{').replace(']', '}'); }
}
