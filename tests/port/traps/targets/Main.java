import java.util.*;

/** In each case it matters when, and how often, the target of an assignment or a call is found. */
public class Main {
    public static void main(String[] args) throws Exception {
        ChainedAssignment.run();
        ThrowingReceiver.run();
        ThrowingTarget.run();
        InputAfterBadIndex.run();
        CompoundBadIndex.run();
        ArgumentReadEarly.run();
        ValueBeforeNullCheck.run();
        CountOfFound.run();
        PrintingFinder.run();
        FinderWithFallback.run();
        FinderByPosition.run();
        FinderThatAsks.run();
        FinderInOwnArgument.run();
        TextThenChange.run();
        FinderWithInput.run();
        ValueOfAssignment.run();
        DecrementOfFound.run();
        VariableOfConstructor.run();
        MapOfSharedObject.run();
        IndexThatCounts.run();
        FirstOfTwoFailures.run();
    }
}

class ChainedAssignment {
    static class Node { int v; Node next; Node(int v) { this.v = v; } }
    static void run() {
        Node head = new Node(0);
        head.next = head;
        Node x = new Node(1);
        x.next = head;
        head.next = head.next.next = x;
        System.out.println(head.next.v);
    }
}

class ThrowingReceiver {
    static class Account { int balance = 100; void deposit(int x) { balance += x; } int withdraw(int x) { balance -= x; return x; } }
    static class Bank {
        Map<String, Account> accounts = new HashMap<>();
        Account get(String name) throws Exception { Account a = accounts.get(name); if (a == null) throw new Exception("no " + name); return a; }
        void transfer(String from, String to, int x) throws Exception { get(to).deposit(get(from).withdraw(x)); }
    }
    static void run() throws Exception {
        Bank bank = new Bank();
        bank.accounts.put("ann", new Account());
        try { bank.transfer("ann", "bob", 30); } catch (Exception e) { System.out.println(e.getMessage()); }
        System.out.println(bank.get("ann").balance);
    }
}

class ThrowingTarget {
    static class Item { int id; }
    static class Shop {
        List<Item> items = new ArrayList<>(); int last;
        Item need(int i) { if (i >= items.size()) throw new IllegalArgumentException("no item"); return items.get(i); }
        int nextId() { return ++last; }
    }
    static void run() {
        Shop shop = new Shop();
        try { shop.need(0).id = shop.nextId(); } catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
        System.out.println(shop.last);
    }
}

class InputAfterBadIndex {
    static class Item { int n; }
    static void run() {
        Scanner in = new Scanner("5 6");
        List<Item> items = new ArrayList<>();
        try { items.get(0).n = in.nextInt(); } catch (IndexOutOfBoundsException e) { System.out.println("no item"); }
        System.out.println(in.nextInt());
    }
}

class CompoundBadIndex {
    static class Dice { int rolls; int roll() { return ++rolls; } }
    static void run() {
        Dice dice = new Dice();
        int[] scores = new int[2];
        try { scores[2] += dice.roll(); } catch (ArrayIndexOutOfBoundsException e) { System.out.println("no player"); }
        System.out.println(dice.rolls);
    }
}

class ArgumentReadEarly {
    static class Log { int lines; int next() { return ++lines; } void show(int a, int b) { lines++; System.out.println(a + " " + b); } }
    static void run() {
        Log log = new Log();
        int i = 0;
        log.show(i, log.next() + i++);
    }
}

class ValueBeforeNullCheck {
    static class Item { static List<Item> all = new ArrayList<>(); int n; Item() { all.add(this); } void set(int x) { n = x; } }
    static class Counter { int k; int next() { return ++k; } }
    static void run() {
        Counter c = new Counter();
        Map<String, Item> m = new HashMap<>();
        m.put("a", new Item());
        try { m.get("b").n = c.next(); } catch (NullPointerException e) { System.out.println("none"); }
        System.out.println(c.k);
    }
}

class CountOfFound {
    static class Item { int count; }
    static class Shop {
        List<Item> items = new ArrayList<>();
        Item find(int count) { for (Item i : items) if (i.count == count) return i; System.out.println("not found"); return null; }
    }
    static void run() {
        Shop shop = new Shop();
        shop.items.add(new Item());
        shop.find(0).count++;
        System.out.println(shop.items.get(0).count);
    }
}

class PrintingFinder {
    static class Item { int count; }
    static class Shop { List<Item> items = new ArrayList<>(); Item get(int i) { System.out.println("get " + i); return items.get(i); } }
    static void run() {
        Shop shop = new Shop();
        shop.items.add(new Item());
        shop.get(0).count += 2;
        System.out.println(shop.items.get(0).count);
    }
}

class FinderWithFallback {
    static class Item { int n; }
    static class Shop { List<Item> items = new ArrayList<>(); Item pick() { for (Item i : items) if (i.n > 3) return i; return items.get(0); } }
    static void run() {
        Shop shop = new Shop();
        shop.items.add(new Item());
        shop.pick().n = 1;
        System.out.println(shop.items.get(0).n);
    }
}

class FinderByPosition {
    static class Item { int n; }
    static class Shop { List<Item> items = new ArrayList<>(); Item find(int n) { for (int i = 0; i < items.size(); i++) { Item item = items.get(i); if (item.n == n + i) return item; } return null; } }
    static void run() {
        Shop shop = new Shop();
        shop.items.add(new Item());
        shop.find(0).n = 1;
        System.out.println(shop.items.get(0).n);
    }
}

class FinderThatAsks {
    static class Item { int n; }
    static class Shop { List<Item> items = new ArrayList<>(); int limit = 5; boolean isLow(Item i) { return i.n < limit; } Item firstLow() { for (Item i : items) if (isLow(i)) return i; return null; } }
    static void run() {
        Shop shop = new Shop();
        shop.items.add(new Item());
        shop.firstLow().n = 9;
        System.out.println(shop.items.get(0).n);
    }
}

class FinderInOwnArgument {
    static class Item { int n; String name = "a"; }
    static class Shop { List<Item> items = new ArrayList<>(); Item get(int i) { return items.get(i); } }
    static void run() {
        Shop shop = new Shop();
        List<Shop> shops = new ArrayList<>();
        shops.add(shop);
        shop.items.add(new Item());
        shop.get(shop.get(0).n).name = "b";
        System.out.println(shops.get(0).get(0).name);
    }
}

class TextThenChange {
    static class Player { String name = "a"; String getName() { return name; } String rename() { name += "b"; return name; } }
    static void run() {
        Player p = new Player();
        System.out.println(p.getName().equals(p.rename()));
    }
}

class FinderWithInput {
    static class Item { int count; }
    static class Shop { List<Item> items = new ArrayList<>(); Item find(int count) { for (Item i : items) if (i.count == count) return i; return null; } }
    static void run() {
        Shop shop = new Shop();
        shop.items.add(new Item());
        Scanner in = new Scanner("0");
        shop.find(in.nextInt()).count += 2;
        System.out.println(shop.items.get(0).count);
    }
}

class ValueOfAssignment {
    static class Unit { int hp; Unit(int hp) { this.hp = hp; } }
    static class Team {
        List<Unit> units = new ArrayList<>();
        Unit strongest() { Unit best = units.get(0); for (Unit u : units) if (u.hp > best.hp) best = u; return best; }
    }
    static void run() {
        Team team = new Team();
        team.units.add(new Unit(10));
        team.units.add(new Unit(8));
        int left = team.strongest().hp -= 5;
        System.out.println(left);
    }
}

class DecrementOfFound {
    static class Unit { int hp = 1; }
    static class Team {
        List<Unit> units = new ArrayList<>();
        Unit firstAlive() { for (Unit u : units) if (u.hp > 0) return u; return null; }
    }
    static void run() {
        Team team = new Team();
        team.units.add(new Unit());
        if (--team.firstAlive().hp == 0) System.out.println("down");
    }
}

class VariableOfConstructor {
    static List<Part> parts = new ArrayList<>();
    static abstract class Part { int size; void join() { parts.add(this); } }
    static class Wheel extends Part {
        Wheel() {
            int spokes = 3;
            while (spokes-- > 0) size++;
        }
    }
    static void run() {
        new Wheel().join();
        System.out.println(parts.get(0).size);
    }
}

class MapOfSharedObject {
    static class Cost {
        Map<String, Integer> amounts;
        Cost(int fire) { amounts = new HashMap<>(); amounts.put("fire", fire); }
        Map<String, Integer> getAmounts() { return amounts; }
    }
    static void run() {
        List<Cost> costs = new ArrayList<>();
        Cost cost = new Cost(1);
        costs.add(cost);
        cost.getAmounts().put("fire", 2);
        System.out.println(costs.get(0).getAmounts().equals(new Cost(2).getAmounts()));
    }
}

class IndexThatCounts {
    static class Pupil { int[] marks = new int[3]; }
    static class School { List<Pupil> pupils = new ArrayList<>(); Pupil at(int i) { return pupils.get(i); } }
    static void run() {
        School school = new School();
        school.pupils.add(new Pupil());
        school.pupils.add(new Pupil());
        int i = 0;
        school.at(i).marks[i++] = 7;
        i = 0;
        System.out.println(school.at(i).marks[i++] + " " + school.at(1).marks[0]);
        int[][] grid = new int[3][3];
        grid[i][i++] = 4;
        grid[i][--i] += 5;
        System.out.println(Arrays.toString(grid[1]) + Arrays.toString(grid[2]));
        try { grid[3][i++] = 1; } catch (IndexOutOfBoundsException e) { System.out.println(i); }
        try { System.out.println(grid[3][i++]); } catch (IndexOutOfBoundsException e) { System.out.println(i); }
    }
}

class FirstOfTwoFailures {
    static class Item { int count; int[] marks = new int[1]; void set(int value) { count = value; } }
    static class Shop {
        List<Item> items = new ArrayList<>();
        Item need(int count) throws Exception { for (Item item : items) if (item.count == count) return item; throw new Exception("none"); }
        Item find(int count) { for (Item item : items) if (item.count == count) return item; return null; }
        void restock(String text) { find(1).count += Integer.parseInt(text); }
    }
    static void run() {
        Shop shop = new Shop();
        int[] sizes = new int[1];
        int zero = 0;
        try { shop.need(1).count = Integer.parseInt("k"); } catch (Exception e) { System.out.println(e.getMessage()); }
        try { shop.need(1).count = 1 / zero; } catch (Exception e) { System.out.println(e.getMessage()); }
        try { shop.need(1).set(sizes[4]); } catch (Exception e) { System.out.println(e.getMessage()); }
        try { shop.need(1).marks[zero++] = 4; } catch (Exception e) { System.out.println(zero); }
        try { sizes[2] += Integer.parseInt("z"); } catch (RuntimeException e) { System.out.println(e.getMessage()); }
        try { sizes[2] = Integer.parseInt("z"); } catch (RuntimeException e) { System.out.println(e.getMessage()); }
        try { shop.restock("k"); }
        catch (NumberFormatException e) { System.out.println("bad number"); }
        catch (NullPointerException e) { System.out.println("no item"); }
        try { shop.find(1).set(Integer.parseInt("k")); }
        catch (NumberFormatException e) { System.out.println("bad number"); }
        catch (NullPointerException e) { System.out.println("no item"); }
    }
}
