import java.io.*;
import java.nio.file.*;
import java.util.Scanner;

/** Text reaches a file only when Java's writers would pass it on. */
public class Main {
    static final String NOTES = "notes.txt";

    static void show(String label) throws IOException {
        System.out.println(label + " " + Files.readAllLines(Paths.get(NOTES)));
    }

    static int writeUntil(int last) throws IOException {
        try (BufferedWriter out = new BufferedWriter(new FileWriter(NOTES, true))) {
            for (int number = 1; number < 9; number++) {
                out.write("line " + number);
                out.newLine();
                if (number == last) {
                    return number;
                }
            }
        }
        return 0;
    }

    public static void main(String[] args) throws IOException {
        File file = new File(NOTES);
        try {
            new Scanner(file);
        } catch (FileNotFoundException e) {
            System.out.println(e.getMessage().startsWith("notes.txt (") + " " + file.exists());
        }
        try {
            show("missing");
        } catch (IOException e) {
            System.out.println(e);
        }

        try {
            new Scanner(file.toPath());
        } catch (IOException e) {
            System.out.println(e);
        }
        PrintWriter large = new PrintWriter(NOTES);
        for (int number = 0; number < 3000; number++) {
            large.println("line " + number);
        }
        System.out.println(Files.readAllLines(file.toPath()).size());
        large.close();

        PrintWriter writer = new PrintWriter(NOTES);
        Scanner early = new Scanner(file);
        writer.printf("%d penguins%n", 3);
        show("buffered");
        writer.flush();
        show("flushed");
        writer.print("old\rMac\r\n");
        writer.close();
        System.out.println(early.nextInt() + early.nextLine());
        early.close();

        writeUntil(2);
        show("returned");
        try (PrintWriter out = new PrintWriter(new FileWriter(file, true))) {
            out.print("last");
        }
        try (BufferedReader reader = new BufferedReader(new FileReader(NOTES))) {
            String line;
            while ((line = reader.readLine()) != null) {
                System.out.println("<" + line + ">");
            }
        }

        PrintWriter forgotten = new PrintWriter(System.out);
        forgotten.println("never seen");
        StringWriter text = new StringWriter();
        new PrintWriter(text).print("seen at once");
        System.out.println(text);
        System.out.println(file.delete() + " " + file.delete());
        Scanner words = new Scanner("inf a\u00a0b");
        System.out.println(words.hasNextDouble() + " " + words.next() + " " + words.next().length());
        try (PrintWriter console = new PrintWriter(System.out)) {
            console.println(new char[] {'b', 'y', 'e'});
        }
        System.out.println("closed, so never seen");
    }
}
