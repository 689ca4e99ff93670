import java.util.*;

/** Generic containers, as a course on data structures writes them. */
public class Main {
    static class Coin {
        final int value;

        Coin(int value) { this.value = value; }

        public String toString() { return value + "c"; }
    }

    static class Ranking<E> {
        private final Comparator<E> order;
        private E[] items = (E[]) new Object[1];
        private int size;

        Ranking(Comparator<E> order) { this.order = order; }

        void add(E item) {
            if (size == items.length) {
                Object[] more = new Object[2 * size];
                System.arraycopy(items, 0, more, 0, size);
                items = (E[]) more;
            }
            int at = size++;
            for (; at > 0 && difference(items[at - 1], item) > 0; at--) items[at] = items[at - 1];
            items[at] = item;
        }

        private int difference(E a, E b) {
            return order != null ? order.compare(a, b) : ((Comparable<? super E>) a).compareTo(b);
        }

        boolean has(E item) {
            for (int at = 0; at < size; at++) {
                if (items[at].equals(item)) return true;
            }
            return false;
        }

        Object[] toArray() { return Arrays.copyOf(items, size); }
    }

    static class Pile<E> extends AbstractList<E> {
        private final List<E> items = new ArrayList<>();

        public E get(int index) { return items.get(size() - 1 - index); }

        public void add(int index, E item) { items.add(size() - index, item); }

        public int size() { return items.size(); }
    }

    static int hashOf(String word) {
        int hash = 7;
        for (char letter : word.toCharArray()) hash += hash * 2 + letter * 15_000_000;
        return hash;
    }

    public static void main(String[] args) {
        Ranking<Double> numbers = new Ranking<>(null);
        for (double number : new double[] {Double.NaN, 0.0, 2.5, -0.0}) numbers.add(number);
        System.out.println(Arrays.toString(numbers.toArray()) + " " + numbers.has(Double.NaN));

        Ranking<Coin> coins = new Ranking<>((a, b) -> b.value - a.value);
        for (int value : new int[] {5, 20, 10}) coins.add(new Coin(value));
        Object[] sorted = coins.toArray();
        System.out.println(sorted[0] + " " + ((Coin) sorted[2]).value);

        List<List<Integer>> buckets = List.of(new LinkedList<>(List.of(1, 2, 3)));
        Iterator<Integer> inFirst = buckets.get(0).iterator();
        while (inFirst.hasNext()) {
            if (inFirst.next() == 2) inFirst.remove();
        }
        System.out.println(buckets);

        List<String> words = new ArrayList<>(List.of("slope", "iceberg"));
        words.sort(null);
        System.out.println(words + " " + hashOf(words.get(0)));

        Pile<String> pile = new Pile<>();
        pile.add("a");
        pile.add("b");
        pile.add(0, "c");
        for (String item : pile) System.out.print(item);
        System.out.println(" " + pile + " " + pile.indexOf("b") + " " + pile.isEmpty());
        try {
            pile.clear();
        } catch (UnsupportedOperationException error) {
            System.out.println("cannot remove");
        }
    }
}
