package java.awt;

/** A width and a height. */
public class Dimension {
    public int width;
    public int height;

    public Dimension(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public double getWidth() { return width; }

    public double getHeight() { return height; }

    public boolean equals(Object other) { return other instanceof Dimension size && width == size.width && height == size.height; }

    public int hashCode() { return (width + height) * (width + height + 1) / 2 + width; }

    public String toString() { return "java.awt.Dimension[width=" + width + ",height=" + height + "]"; }
}
