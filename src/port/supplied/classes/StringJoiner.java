package java.util;

/** Texts with a separator between them. */
public class StringJoiner {
    private final List<String> parts = new ArrayList<>();
    private final String separator;
    private final String prefix;
    private final String suffix;

    public StringJoiner(String separator) { this(separator, "", ""); }

    public StringJoiner(String separator, String prefix, String suffix) {
        this.separator = separator;
        this.prefix = prefix;
        this.suffix = suffix;
    }

    public StringJoiner add(String part) {
        parts.add(part);
        return this;
    }

    public String toString() { return prefix + String.join(separator, parts) + suffix; }
}
