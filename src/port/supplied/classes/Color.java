package java.awt;

/** A colour, with each part from 0 to 255. */
public class Color {
    public static final Color WHITE = new Color(255, 255, 255);
    public static final Color LIGHT_GRAY = new Color(192, 192, 192);
    public static final Color GRAY = new Color(128, 128, 128);
    public static final Color DARK_GRAY = new Color(64, 64, 64);
    public static final Color BLACK = new Color(0, 0, 0);
    public static final Color RED = new Color(255, 0, 0);
    public static final Color PINK = new Color(255, 175, 175);
    public static final Color ORANGE = new Color(255, 200, 0);
    public static final Color YELLOW = new Color(255, 255, 0);
    public static final Color GREEN = new Color(0, 255, 0);
    public static final Color MAGENTA = new Color(255, 0, 255);
    public static final Color CYAN = new Color(0, 255, 255);
    public static final Color BLUE = new Color(0, 0, 255);
    public static final Color white = WHITE;
    public static final Color lightGray = LIGHT_GRAY;
    public static final Color gray = GRAY;
    public static final Color darkGray = DARK_GRAY;
    public static final Color black = BLACK;
    public static final Color red = RED;
    public static final Color pink = PINK;
    public static final Color orange = ORANGE;
    public static final Color yellow = YELLOW;
    public static final Color green = GREEN;
    public static final Color magenta = MAGENTA;
    public static final Color cyan = CYAN;
    public static final Color blue = BLUE;

    private final int redPart;
    private final int greenPart;
    private final int bluePart;
    private final int alphaPart;

    public Color(int redPart, int greenPart, int bluePart) { this(redPart, greenPart, bluePart, 255); }

    public Color(int rgb) { this(rgb >> 16 & 255, rgb >> 8 & 255, rgb & 255); }

    public Color(int redPart, int greenPart, int bluePart, int alphaPart) {
        String faults = fault(alphaPart, " Alpha") + fault(redPart, " Red") + fault(greenPart, " Green") + fault(bluePart, " Blue");
        if (!faults.isEmpty()) {
            throw new IllegalArgumentException("Color parameter outside of expected range:" + faults);
        }
        this.redPart = redPart;
        this.greenPart = greenPart;
        this.bluePart = bluePart;
        this.alphaPart = alphaPart;
    }

    private static String fault(int part, String name) { return part < 0 || part > 255 ? name : ""; }

    public int getRed() { return redPart; }

    public int getGreen() { return greenPart; }

    public int getBlue() { return bluePart; }

    public int getAlpha() { return alphaPart; }

    public int getRGB() { return alphaPart << 24 | redPart << 16 | greenPart << 8 | bluePart; }

    public boolean equals(Object other) { return other instanceof Color color && getRGB() == color.getRGB(); }

    public int hashCode() { return getRGB(); }

    public String toString() { return "java.awt.Color[r=" + redPart + ",g=" + greenPart + ",b=" + bluePart + "]"; }
}
