import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Each pattern meets each text. Many of them mean something else to Rust's crates. */
public class Main {
    static final String[] PATTERNS = {
        "\\d+", "\\D", "\\w+", "\\W+", "\\s*", "\\S+", ".", ".*", "a*", "", "^", "$", "b$", "a|ab", "(a)(b)?",
        "[a-c&&[^b]]", "[[0-9]x]+", "[^\\d\\s]+", "[\\w-.]+", "[.$~]", "[+-]?\\d*\\.?\\d+", "\\p{Digit}{2,}",
        "\\p{Upper}", "\\P{Alpha}", "\\p{L}+", "\\p{Punct}", "(?=b)", "(?<=a)", "(?<!\\d)\\d", "(a)\\1", "a++b",
        "a+?", "(?i)AB", "\\Qa.b\\E", "\\<", "\\bab\\b", "(?<name>a)", "\\u00e9", "[a\\]]", " ", "(?=.*\\d).{3,}"
    };
    static final String[] TEXTS = {
        "", "a", "aab", "ab\n", "ab\r\n", "a\rb", " ab  c ", "a.b<~]", "x12-3.5", "é٣É\u00a0", "$AB", "  "
    };

    public static void main(String[] args) {
        for (String pattern : PATTERNS) {
            StringBuilder all = new StringBuilder();
            for (String text : TEXTS) {
                all.append(text.matches(pattern) ? "+" : "-");
                all.append(Arrays.toString(text.split(pattern))).append(text.split(pattern, -1).length);
                all.append(text.replaceAll(pattern, "($0)")).append(text.replaceFirst(pattern, "\\$"));
                Matcher matcher = Pattern.compile(pattern).matcher(text);
                while (matcher.find()) {
                    all.append(matcher.group().length());
                }
            }
            System.out.println(pattern + " " + all.toString().hashCode());
        }
        for (String text : TEXTS) {
            System.out.println(text.split("\\s+").length + " " + text.split("\\.").length + " " + text.replaceAll("a", "").length());
        }
        Matcher time = Pattern.compile("(\\d+):(\\d+)(pm)?").matcher("7:45");
        System.out.println(time.matches() + " " + time.group(2) + " " + time.group(3) + " " + time.find());
        System.out.println("Ada Lovelace".replaceAll("(\\w+) (\\w+)", "$2, $1"));
    }
}
