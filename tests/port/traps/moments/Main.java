import java.util.*;

/** In each case it matters at what moment something is read, stored or let go. */
public class Main {
    public static void main(String[] args) {
        StaticCopyOfList.run();
        StaticTextOfArray.run();
        RemoveKeyKeepsBorrow.run();
        NullStaticAppend.run();
        PrintStaticListThenChange.run();
        PrintFieldThenChange.run();
        StaticBuilderConcat.run();
        StaticForwardRead.run();
        UnsetFieldIsEmptyString.run();
        SetterPassesCompareTo.run();
        SetterPassesThrow.run();
        DerivedConstantStartsClass.run();
        LazySingletonSeenLate.run();
        NullCheckThenEquals.run();
        NullReceiverBeforeArguments.run();
    }
}

class StaticCopyOfList {
    static List<Integer> data = new ArrayList<>(List.of(3, 1, 2));
    static List<Integer> original = new ArrayList<>(data);
    static void run() {
        Collections.sort(data);
        System.out.println(data + " " + original);
    }
}

class StaticTextOfArray {
    static int[] data = {3, 1, 2};
    static String before = Arrays.toString(data);
    static void run() {
        Arrays.sort(data);
        System.out.println(before);
    }
}

class RemoveKeyKeepsBorrow {
    static List<String> waiting = new ArrayList<>();
    static void run() {
        List<Player> all = new ArrayList<>();
        Player p = new Player();
        all.add(p);
        waiting.add("ann");
        waiting.remove(p.name);
        p.score++;
        System.out.println(waiting + " " + all.get(0).score);
    }
}
class Player { String name = "ann"; int score; }

class NullStaticAppend {
    static String log;
    static void run() {
        log += "a";
        System.out.println(log);
    }
}

class PrintStaticListThenChange {
    static List<Integer> deck = new ArrayList<>(List.of(1, 2));
    static int draw() { return deck.remove(0); }
    static void run() {
        System.out.println("deck " + deck + " drew " + draw());
    }
}

class PrintFieldThenChange {
    static void run() {
        List<Hero> all = new ArrayList<>();
        Hero h = new Hero();
        all.add(h);
        System.out.println(h.weapon + " deals " + h.weapon.use());
        System.out.println(all.size());
    }
}
class Weapon {
    int uses = 3;
    int use() { return uses--; }
    public String toString() { return "sword" + uses; }
}
class Hero { Weapon weapon = new Weapon(); }

class StaticBuilderConcat {
    static StringBuilder out = new StringBuilder();
    static String visit(int n) { out.append(n); return ";"; }
    static void run() {
        System.out.println(out + visit(1));
    }
}

class StaticForwardRead {
    static void run() {
        System.out.println(Account.BANK.balance + " " + new Account().balance);
    }
}
class Account {
    static final Account BANK = new Account();
    static int bonus = 10;
    int balance;
    Account() { balance = bonus + 1; }
}

class UnsetFieldIsEmptyString {
    static void run() { new Student("ann"); }
}
class Student {
    static List<Student> all = new ArrayList<>();
    String name;
    Student(String n) { all.add(this); list(); name = n; }
    static void list() { for (Student s : all) System.out.println("student " + s.name); }
}

class SetterPassesCompareTo {
    static void run() {
        new Task(1);
        new Task(5);
        System.out.println(Task.all.get(0).priority);
    }
}
class Task implements Comparable<Task> {
    static List<Task> all = new ArrayList<>();
    int priority;
    Task(int p) { enrol(); setPriority(p); }
    void setPriority(int p) { priority = p; }
    void enrol() { all.add(this); Collections.sort(all); }
    public int compareTo(Task o) { return priority - o.priority; }
}

class SetterPassesThrow {
    static void run() {
        try { new OtherAccount(-5); } catch (IllegalArgumentException e) { System.out.println("bad"); }
        System.out.println(OtherAccount.all.get(0).balance);
    }
}
class OtherAccount {
    static List<OtherAccount> all = new ArrayList<>();
    int balance;
    OtherAccount(int b) { register(); check(b); setBalance(b); }
    void register() { all.add(this); }
    static void check(int b) { if (b < 0) throw new IllegalArgumentException("negative"); }
    void setBalance(int b) { balance = b; }
}

class DerivedConstantStartsClass {
    static void run() {
        System.out.println(Config.TWICE);
        System.out.println(Config.name);
    }
}
class Config {
    static { System.out.println("loading"); }
    static final int MAX = 3;
    static final int TWICE = MAX * 2;
    static String name = "c";
}

class LazySingletonSeenLate {
    static boolean wasOpen = Db.instance != null;
    static void run() {
        Db.get();
        System.out.println(wasOpen);
    }
}
class Db { static Db instance; static Db get() { if (instance == null) instance = new Db(); return instance; } }

class NullCheckThenEquals {
    static String last = "a";
    static void run() {
        List<Key> l = new ArrayList<>(); l.add(new Key());
        if (last != null) { l.contains(new Key()); String s = last; System.out.println(s); }
    }
}
class Key { int id; public boolean equals(Object o) { NullCheckThenEquals.last = null; return true; } }

class NullReceiverBeforeArguments {
    static String find(int i) { return i > 0 ? "a" : null; }
    static int ask() { System.out.println("asked"); return 0; }
    static void run() {
        String s = find(0);
        try { System.out.println(s.charAt(ask())); } catch (NullPointerException e) { System.out.println("npe"); }
    }
}
