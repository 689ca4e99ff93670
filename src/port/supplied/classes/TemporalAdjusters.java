package java.time.temporal;

import java.time.DayOfWeek;
import java.time.LocalDate;

/** What `date.with(adjuster)` gives. The date is the first argument here. */
public class TemporalAdjusters {
    public static LocalDate firstDayOfMonth(LocalDate date) { return date.withDayOfMonth(1); }

    public static LocalDate lastDayOfMonth(LocalDate date) { return date.withDayOfMonth(date.lengthOfMonth()); }

    public static LocalDate nextOrSame(LocalDate date, DayOfWeek day) {
        return date.plusDays(Math.floorMod(day.ordinal() - date.getDayOfWeek().ordinal(), 7));
    }

    public static LocalDate previousOrSame(LocalDate date, DayOfWeek day) {
        return date.minusDays(Math.floorMod(date.getDayOfWeek().ordinal() - day.ordinal(), 7));
    }

    public static LocalDate next(LocalDate date, DayOfWeek day) { return nextOrSame(date.plusDays(1), day); }

    public static LocalDate previous(LocalDate date, DayOfWeek day) { return previousOrSame(date.minusDays(1), day); }

    public static LocalDate firstInMonth(LocalDate date, DayOfWeek day) { return nextOrSame(firstDayOfMonth(date), day); }

    public static LocalDate lastInMonth(LocalDate date, DayOfWeek day) { return previousOrSame(lastDayOfMonth(date), day); }
}
