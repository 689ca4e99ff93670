    static int trace(int n) { System.out.println("trace " + n); return n; }

    static int next() { return ++World.total; }

    static String cut(String text) { return text.length() > 12 ? text.substring(0, 12) : text; }

    static String kind(int n) { return "int " + n; }

    static String kind(long n) { return "long " + n; }

    static String kind(double n) { return "double " + n; }

    static String kind(String text) { return "text " + text; }

    static <T extends Comparable<T>> T larger(T a, T b) { return a.compareTo(b) >= 0 ? a : b; }

    static int apply(Function<Integer, Integer> step, int n) { return step.apply(step.apply(n)); }

    static void check(int n) throws Trouble { if (n % 2 != 0) throw new Trouble("odd " + n); }

    static int risk(int n) { if (n % 3 == 0) throw new Fault("risk", n); return n; }
