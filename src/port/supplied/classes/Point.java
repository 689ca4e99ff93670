package java.awt;

/** A point with whole coordinates. */
public class Point {
    public int x;
    public int y;

    public Point() {}

    public Point(Point other) { this(other.x, other.y); }

    public Point(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public double getX() { return x; }

    public double getY() { return y; }

    public void setLocation(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public void translate(int right, int down) { setLocation(x + right, y + down); }

    public double distance(Point other) {
        double right = other.getX() - x, down = other.getY() - y;
        return Math.sqrt(right * right + down * down);
    }

    public boolean equals(Object other) { return other instanceof Point point && x == point.x && y == point.y; }

    public int hashCode() { return Long.hashCode(Double.doubleToLongBits(x) ^ Double.doubleToLongBits(y) * 31); }

    public String toString() { return "java.awt.Point[x=" + x + ",y=" + y + "]"; }
}
