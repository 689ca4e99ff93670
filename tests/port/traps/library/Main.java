import java.io.*;
import java.util.*;
import java.util.stream.*;

/** Collections, streams, regular expressions and streams of text. */
public class Main {
    static final String GREETING = "Hello, %s!" + "%n";

    public static void main(String[] args) throws IOException {
        maps();
        views();
        removing();
        ownSize();
        collectors();
        optionals();
        functionsFromCalls();
        constructorsWithEffects();
        patterns();
        arrays();
        texts();
        nullsInFormats();
        nullsAsNumbers();
        chance();
        redirected();
    }

    static void maps() {
        // "Aa" and "BB" have one hash, and `merge` puts a new key before the other.
        Map<String, Integer> counts = new HashMap<>();
        for (String word : "Aa BB c Aa".split(" ")) counts.merge(word, 1, Integer::sum);
        System.out.println(counts + " " + counts.containsValue(2));
        Map<Integer, List<Integer>> groups = new HashMap<>();
        for (int n = 0; n < 40; n += 3) groups.computeIfAbsent(n * 7, key -> new ArrayList<>()).add(n);
        System.out.println(groups);
        Map<Integer, String> small = new HashMap<>();
        small.put(5, "five");
        small.put(2, "two");
        Map<Integer, String> filled = new HashMap<>();
        filled.putAll(small);
        small.replace(2, "TWO");
        small.replace(3, "none");
        System.out.println(small + " " + new HashMap<>(small) + " " + filled);
        TreeMap<String, Integer> sorted = new TreeMap<>(Map.of("b", 1, "a", 2));
        System.out.println(sorted.firstKey() + sorted.entrySet());
        System.out.println(sorted.keySet().equals(Set.of("b", "a")));
    }

    static int sizeOf(Collection<String> items) { return items.size(); }

    static void views() {
        List<String> names = new ArrayList<>(List.of("b", "a"));
        List<String> readOnly = Collections.unmodifiableList(names);
        names.add("c");
        try {
            readOnly.add("d");
        } catch (UnsupportedOperationException e) {
            System.out.println("read only " + readOnly);
        }
        List<Integer> fixed = Arrays.asList(3, 1, 2);
        Collections.sort(fixed);
        Map<String, Integer> ages = new LinkedHashMap<>();
        ages.put("z", 1);
        ages.put("y", 2);
        Set<String> keys = ages.keySet();
        System.out.println(fixed + " " + keys + " " + sizeOf(new TreeSet<>(names)));
    }

    static void removing() {
        List<Integer> numbers = new ArrayList<>(List.of(1, 2, 2, 3, 4));
        for (Iterator<Integer> it = numbers.iterator(); it.hasNext();) {
            if (it.next() % 2 == 0) it.remove();
        }
        Queue<Integer> queue = new LinkedList<>(List.of(5, 0, 7));
        queue.remove(0);
        System.out.println(numbers + " " + queue + " " + numbers.removeIf(n -> n > 9));
        numbers.addAll(1, List.of(8, 9));
        numbers.removeAll(List.of(3, 8));
        numbers.set(numbers.size() - 1, 6);
        Set<Integer> set = new HashSet<>(numbers);
        set.retainAll(List.of(6));
        Collections.addAll(numbers, 4, 4);
        System.out.println(numbers + " " + set + " " + numbers.lastIndexOf(4));
        try {
            numbers.remove(9);
        } catch (IndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        }
    }

    static List<Integer> log = new ArrayList<>(List.of(9, 2, 7, 4));

    record Card(int rank) implements Comparable<Card> {
        public int compareTo(Card other) { return rank - other.rank; }
    }

    static void ownSize() {
        List<Integer> numbers = new ArrayList<>(List.of(5, 1, 4, 3, 2));
        numbers.removeIf(n -> n >= numbers.size() - 1);
        log.sort(Comparator.comparingInt(n -> n % log.size()));
        System.out.println(numbers + " " + log.removeIf(n -> n > Math.max(0, log.size())) + log);
        Card spare = numbers.isEmpty() ? null : new Card(2);
        List<Card> hand = new ArrayList<>(List.of(new Card(3), new Card(1)));
        Collections.sort(hand);
        System.out.println(hand + " " + hand.get(0).compareTo(spare));
    }

    static void collectors() {
        List<String> words = List.of("pear", "fig", "plum", "apple");
        Map<Integer, List<String>> byLength = words.stream().collect(Collectors.groupingBy(String::length));
        Map<Character, Long> byLetter = words.stream().collect(Collectors.groupingBy(it -> it.charAt(0), Collectors.counting()));
        Map<String, Integer> lengths = words.stream().collect(Collectors.toMap(it -> it, String::length));
        System.out.println(byLength + " " + byLetter + " " + lengths + " " + words.stream().collect(Collectors.toSet()));
        System.out.println(words.stream().collect(Collectors.joining(", ", "[", "]")) + Stream.of(1, 2).reduce(Integer::sum));
        System.out.println(byLength.values().stream().flatMap(List::stream).count() + " " + "hello".chars().filter(c -> c == 'l').count());
        try {
            words.stream().filter(String::isEmpty).findFirst().orElseThrow(() -> new IllegalStateException("none"));
        } catch (IllegalStateException e) {
            System.out.println(e);
        }
    }

    static void optionals() {
        Map<String, String> nicknames = new HashMap<>();
        String missing = nicknames.get("Al");
        System.out.println(Optional.of("Al").map(nicknames::get).orElse("none") + Optional.ofNullable(missing).orElse(missing));
        List<String> labels = Stream.of(1, 2).map(n -> {
            if (n == 1) return "one";
            return null;
        }).collect(Collectors.toList());
        System.out.println(labels + " " + Optional.of(2.0));
    }

    static java.util.function.Predicate<Integer> above(int least) {
        System.out.println("above");
        return n -> n > least;
    }

    static Comparator<Integer> downwards() {
        System.out.println("downwards");
        return (a, b) -> b - a;
    }

    static void functionsFromCalls() {
        Stack<Integer> numbers = new Stack<>();
        numbers.addAll(List.of(1, 3, 2));
        System.out.println(numbers.stream().filter(above(1)).sorted(downwards()).collect(Collectors.toList()));
        System.out.println(numbers.elementAt(1) + " " + numbers.equals(new ArrayList<Integer>()));
    }

    interface Lockable {}

    static class Drawer {
        static Drawer first;
        static List<String> labels;
        int neighbours;

        Drawer(Drawer beside) {
            labels = new ArrayList<>();
            if (beside != null) beside.neighbours++;
        }
    }

    static void constructorsWithEffects() {
        Drawer.first = new Drawer(null);
        Drawer second = new Drawer(Drawer.first);
        System.out.println(Drawer.first.neighbours + " " + Drawer.labels);
        try {
            Lockable lock = (Lockable) second;
        } catch (ClassCastException e) {
            System.out.println("no lock");
        }
    }

    static int bump(int[] array) {
        array[0]++;
        return 0;
    }

    static void patterns() {
        String[] patterns = {"(ab|a)(bc|c)?", "^[A-Z]{2}\\d{2,3}$", "a.*?b", "(?=.*\\d)\\w+", "[^a-c\\s.]+", "\\bab\\b", "(a*)*", "x|", "[\\w-]+@?", "\\p{Punct}", "(?<=a)b|(?<!x)-"};
        String[] texts = {"abc", "AB123", "a1b.b", "", "ab ab,", "aaa", "x-y@"};
        for (String pattern : patterns) {
            for (String text : texts) {
                System.out.print(text.matches(pattern) + ":" + text.replaceAll(pattern, "_") + Arrays.toString(text.split(pattern)) + " ");
            }
            System.out.println();
        }
        System.out.println(Arrays.toString("a,b,,".split(",", -1)) + Arrays.toString("a b c".split(" ", 2)) + "aa".replaceFirst("a", "b"));
        System.out.println(",".split(",").length + " " + "".split(",").length + " " + ",a".split(",").length);
    }

    static void arrays() {
        int[] numbers = {1, 2, 3, 4};
        System.arraycopy(numbers, 0, numbers, 1, 3);
        String[] words = new ArrayList<>(List.of("a", "b")).toArray(new String[0]);
        System.out.println(Arrays.toString(numbers) + words[1] + Arrays.deepToString(new int[][] {{1}, {2, 3}}));
        int[] same = numbers;
        System.out.println(numbers[bump(numbers)] + " " + same[0]);
        System.out.println(new char[] {'o', 'k'});
    }

    static void texts() {
        System.out.printf(GREETING, "you", "ignored");
        int width = 7;
        System.out.println(String.format("%-" + width + "s|%0" + width + ".2f|%d%%", "ab", -2.345, 5));
        StringBuilder builder = new StringBuilder("abcdef");
        builder.delete(1, 3).replace(2, 99, "X");
        builder.setCharAt(0, 'é');
        System.out.println(builder + String.join("-", "a", "b") + Math.signum(0.0));
    }

    static void nullsInFormats() {
        Map<String, Integer> counts = new HashMap<>(Map.of("a", 1234));
        Map<String, Double> prices = new HashMap<>(Map.of("a", 2.5));
        Map<String, Boolean> flags = new HashMap<>(Map.of("a", true));
        for (String key : List.of("a", "b")) {
            Integer count = counts.get(key);
            System.out.printf("%d|%6d|%-6d|%06d|%,d|%X|%n", count, count, count, count, count, counts.get(key));
            System.out.printf("%.2f|%8.1f|%b|%6b|%b%n", prices.get(key), prices.get(key), flags.get(key), flags.get(key), true);
        }
    }

    static void nullsAsNumbers() {
        Map<String, String> answers = new HashMap<>();
        answers.put("a", "12");
        for (String key : List.of("a", "b")) {
            String answer = answers.get(key);
            try { System.out.println(Integer.parseInt(answer)); } catch (NumberFormatException e) { System.out.println("no int"); }
            try { System.out.println(Long.valueOf(answers.get(key))); } catch (NumberFormatException e) { System.out.println("no long"); }
            try { System.out.println(Double.parseDouble(answer)); } catch (NullPointerException e) { System.out.println("no double"); }
        }
    }

    static void chance() {
        Random random = new Random(7);
        System.out.println(random.nextInt(3, 10) + " " + random.nextInt(0, 8) + " " + random.nextLong() + " " + random.nextFloat());
        List<Integer> cards = new ArrayList<>(List.of(1, 2, 3, 4, 5));
        Collections.shuffle(cards, random);
        System.out.println(cards);
    }

    static void redirected() throws IOException {
        PrintStream console = System.out;
        ByteArrayOutputStream captured = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captured));
        System.setIn(new ByteArrayInputStream("4 five\nsix".getBytes()));
        Scanner scanner = new Scanner(System.in);
        System.out.printf("%d%s", scanner.nextInt(), scanner.nextLine());
        System.setOut(console);
        BufferedReader reader = new BufferedReader(new StringReader("one\n"));
        console.println(captured.toString() + "|" + scanner.next() + reader.readLine() + reader.readLine());
    }
}
