package java.util;

/** A list, of which a subclass writes only the basic methods. */
public abstract class AbstractList<E> implements Iterable<E> {
    protected int modCount;

    public abstract E get(int index);

    public abstract int size();

    public boolean isEmpty() { return size() == 0; }

    public boolean add(E item) {
        add(size(), item);
        return true;
    }

    public void add(int index, E item) { throw new UnsupportedOperationException(); }

    public E set(int index, E item) { throw new UnsupportedOperationException(); }

    public E remove(int index) { throw new UnsupportedOperationException(); }

    public boolean remove(Object item) {
        int index = positionOf(item);
        if (index >= 0) {
            remove(index);
        }
        return index >= 0;
    }

    public void clear() {
        for (int left = size(); left > 0; left--) {
            remove(0);
        }
    }

    public boolean contains(Object item) { return positionOf(item) >= 0; }

    public int indexOf(Object item) { return positionOf(item); }

    public int lastIndexOf(Object item) {
        int index = size() - 1;
        while (index >= 0 && !Objects.equals(item, get(index))) {
            index--;
        }
        return index;
    }

    private int positionOf(E wanted) {
        for (int index = 0; index < size(); index++) {
            if (Objects.equals(wanted, get(index))) {
                return index;
            }
        }
        return -1;
    }

    public Iterator<E> iterator() { return new Items(); }

    public boolean equals(Object other) {
        SuppliedClass.stop("`AbstractList.equals`");
        return false;
    }

    public int hashCode() {
        SuppliedClass.stop("`AbstractList.hashCode`");
        return 0;
    }

    public String toString() {
        String items = "";
        for (int index = 0; index < size(); index++) {
            items += (index > 0 ? ", " : "") + get(index);
        }
        return "[" + items + "]";
    }

    private class Items implements Iterator<E> {
        private final int changes = modCount;
        private int index;

        public boolean hasNext() { return index != size(); }

        public E next() {
            if (changes != modCount || index >= size()) {
                SuppliedClass.stop("the exception of an iterator whose list has changed or ended");
            }
            return get(index++);
        }
    }
}
