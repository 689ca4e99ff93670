package java.lang;

import java.io.IOException;
import java.io.PrintStream;

/** Something that text can be added to. */
public interface Appendable {
    Appendable append(CharSequence text) throws IOException;

    default Appendable append(char letter) throws IOException {
        return append(String.valueOf(letter));
    }

    default Appendable append(CharSequence text, int start, int end) throws IOException {
        return append(text.subSequence(start, end));
    }

    /** A `StringBuilder`, as an `Appendable`. */
    final class TextAppendable implements Appendable {
        final StringBuilder held;

        TextAppendable(StringBuilder held) { this.held = held; }

        public Appendable append(CharSequence text) { return new TextAppendable(held.append(text)); }

        public String toString() { return held.toString(); }
    }

    /** A stream or a writer, as an `Appendable`. */
    final class StreamAppendable implements Appendable {
        final PrintStream held;

        StreamAppendable(PrintStream held) { this.held = held; }

        public Appendable append(CharSequence text) {
            held.print(text);
            return new StreamAppendable(held);
        }

        public String toString() { return held.toString(); }
    }
}
