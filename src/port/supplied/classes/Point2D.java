package java.awt.geom;

/** A point whose coordinates may have fractions. */
public abstract class Point2D {
    public abstract double getX();

    public abstract double getY();

    public abstract void setLocation(double x, double y);

    public double distance(Point2D other) {
        double right = other.getX() - getX(), down = other.getY() - getY();
        return Math.sqrt(right * right + down * down);
    }

    public boolean equals(Object other) { return other instanceof Point2D point && getX() == point.getX() && getY() == point.getY(); }

    public int hashCode() {
        return Long.hashCode(java.lang.Double.doubleToLongBits(getX()) ^ java.lang.Double.doubleToLongBits(getY()) * 31);
    }

    public static class Double extends Point2D {
        public double x;
        public double y;

        public Double() {}

        public Double(double x, double y) {
            this.x = x;
            this.y = y;
        }

        public double getX() { return x; }

        public double getY() { return y; }

        public void setLocation(double x, double y) {
            this.x = x;
            this.y = y;
        }

        public String toString() { return "Point2D.Double[" + x + ", " + y + "]"; }
    }
}
