package java.util;

/** A list, of which a subclass writes only the size and an iterator. */
public abstract class AbstractSequentialList<E> extends AbstractList<E> {
    public abstract ListIterator<E> listIterator(int index);

    public ListIterator<E> listIterator() { return listIterator(0); }

    public Iterator<E> iterator() { return listIterator(); }

    public E get(int index) {
        try {
            return listIterator(index).next();
        } catch (NoSuchElementException error) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
    }

    public void add(int index, E item) {
        try {
            listIterator(index).add(item);
        } catch (NoSuchElementException error) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
    }

    public E set(int index, E item) {
        try {
            ListIterator<E> items = listIterator(index);
            E old = items.next();
            items.set(item);
            return old;
        } catch (NoSuchElementException error) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
    }

    public E remove(int index) {
        try {
            ListIterator<E> items = listIterator(index);
            E old = items.next();
            items.remove();
            return old;
        } catch (NoSuchElementException error) {
            throw new IndexOutOfBoundsException("Index: " + index);
        }
    }
}
