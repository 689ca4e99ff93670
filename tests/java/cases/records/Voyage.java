// Records vanished from the model.
// Right answer: types Voyage, Voyage.Leg, Port (records) and Timed (interface).
// Voyage realizes Timed; Voyage -> Port (home, 1), Voyage -> Voyage.Leg (legs, *); Voyage.Leg -> Port (stops, *).
// T is no type. The compact constructor is a constructor, and `record` is a field of Voyage.
import java.util.List;

interface Timed { int days(); }

record Port(String name) {}

public record Voyage<T extends Comparable<T>>(Port home, List<Leg> legs, T cargo, int days) implements Timed {
    static int record = 0;

    public Voyage {
        if (days < 0) throw new IllegalArgumentException("}");
    }

    record Leg(int miles, Port... stops) {}
}
