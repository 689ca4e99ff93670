package java.util;

/** An iterator that can go both ways, and can change its list. */
public interface ListIterator<E> extends Iterator<E> {
    boolean hasNext();

    E next();

    boolean hasPrevious();

    E previous();

    int nextIndex();

    int previousIndex();

    void remove();

    void set(E item);

    void add(E item);
}
