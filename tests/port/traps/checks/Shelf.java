import java.util.Scanner;

class Shelf {
    static int of(int size) {
        if (size < 0) throw new IllegalArgumentException("size " + size);
        return size;
    }

    static void twice() { System.out.println(new Scanner(System.in).nextInt() * 2); }
}
