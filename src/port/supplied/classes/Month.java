package java.time;

/** The months, from 1 for January. */
public enum Month {
    JANUARY, FEBRUARY, MARCH, APRIL, MAY, JUNE, JULY,
    AUGUST, SEPTEMBER, OCTOBER, NOVEMBER, DECEMBER;

    public static Month of(int number) {
        if (number < 1 || number > 12) {
            throw new DateTimeException("Invalid value for MonthOfYear: " + number);
        }
        return values()[number - 1];
    }

    public int getValue() { return ordinal() + 1; }

    public Month plus(long count) { return values()[Math.floorMod(ordinal() + count % 12, 12)]; }

    public Month minus(long count) { return values()[Math.floorMod(ordinal() - count % 12, 12)]; }
}
