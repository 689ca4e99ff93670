package java.util;

/** An identifier of 32 hexadecimal digits. */
public class UUID {
    private final String text;

    private UUID(String text) { this.text = text; }

    public static UUID randomUUID() {
        Random random = new Random();
        StringBuilder text = new StringBuilder();
        for (char place : "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".toCharArray()) {
            text.append(place == 'x' ? Character.forDigit(random.nextInt(16), 16) : place);
        }
        return new UUID(text.toString());
    }

    public static UUID fromString(String text) {
        String[] parts = text.split("-", -1);
        if (parts.length != 5 || text.length() > 36) {
            throw new IllegalArgumentException(text.length() > 36 ? "UUID string too large" : "Invalid UUID string: " + text);
        }
        int[] widths = {8, 4, 4, 4, 12};
        for (int i = 0; i < parts.length; i++) {
            String digits = "0".repeat(widths[i]) + Long.toHexString(Long.parseLong(parts[i], 16));
            parts[i] = digits.substring(digits.length() - widths[i]);
        }
        return new UUID(String.join("-", parts));
    }

    public boolean equals(Object other) { return other instanceof UUID id && text.equals(id.text); }

    public int hashCode() {
        String digits = text.replace("-", "");
        long hash = 0;
        for (int start = 0; start < digits.length(); start += 8) {
            hash ^= Long.parseLong(digits.substring(start, start + 8), 16);
        }
        return (int) hash;
    }

    public String toString() { return text; }
}
