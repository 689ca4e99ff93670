import java.util.*;

/** The program's own members have names that mean something in Java's or Rust's library. */
public class Main {
    static class Member {
        int loans;
        void lend() { loans++; }
    }

    static class Book {
        Member borrower = new Member();
        int lendTwice() {
            Member member = this.borrower;
            member.lend();
            member.lend();
            return member.loans;
        }
    }

    static class Till {
        int total;
        int collect(int amount) { total += amount; return total; }
        String formatted() { return "total " + total; }
        int toArray(int size) { return size + 1; }
        void forEach(int times) { total *= times; }
        void printf(String text) { System.out.println("till " + text); }
        int reversed() { return -total; }
        void setOut(int value) { total = value; }
        boolean isNone() { return total == 0; }
        long len() { return 1; }
    }

    interface Job {
        int run(int input);
        default String title() { return "job"; }
    }

    interface Named { }
    interface Visible { }
    static abstract class Shape implements Named, Visible {
        String asCircle() { return "round"; }
        String kinds(Visible other) {
            return getClass().getSimpleName() + " " + other.getClass().getSimpleName();
        }
    }
    static class Circle extends Shape { }
    static class Square extends Shape { }

    static int three() { return 3; }

    public static void main(String[] args) {
        System.out.println(new Book().lendTwice());

        Till till = new Till();
        till.collect(three());
        till.forEach(2);
        till.printf(till.formatted());
        System.out.println(Math.abs(till.reversed()) + " " + till.toArray(4));
        till.setOut(0);
        System.out.println(!till.isNone());
        int[] numbers = {4, 5};
        System.out.println(numbers[(int) till.len()]);

        Job job = new Job() {
            int calls;
            public int run(int input) { return input + ++calls; }
        };
        System.out.println(job.run(1) + job.title());

        Shape shape = new Square();
        System.out.println(shape.asCircle() + " " + (shape instanceof Circle));
        System.out.println(shape.kinds(new Circle()));

        List<Integer> list = new ArrayList<>(List.of(7, 8, 7, 9));
        int it = 8;
        System.out.println(list.lastIndexOf(it));
    }
}
