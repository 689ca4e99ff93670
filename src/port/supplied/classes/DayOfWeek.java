package java.time;

/** The days of the week, from 1 for Monday. */
public enum DayOfWeek {
    MONDAY, TUESDAY, WEDNESDAY, THURSDAY, FRIDAY, SATURDAY, SUNDAY;

    public static DayOfWeek of(int number) {
        if (number < 1 || number > 7) {
            throw new DateTimeException("Invalid value for DayOfWeek: " + number);
        }
        return values()[number - 1];
    }

    public int getValue() { return ordinal() + 1; }

    public DayOfWeek plus(long count) { return values()[Math.floorMod(ordinal() + count % 7, 7)]; }

    public DayOfWeek minus(long count) { return values()[Math.floorMod(ordinal() - count % 7, 7)]; }
}
