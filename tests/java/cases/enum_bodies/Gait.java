// Constants with bodies, and anonymous classes.
// Right answer: types Gait (enum), Pace (interface), Slope. Gait realizes Pace; Gait -> Pace (fallback, 1).
// Gait has the constants WADDLE, SLIDE and REST, the field fallback, a constructor and the one method speed().
// `slope`, `push` and `hidden` belong to anonymous classes: they are not Gait's, and give it no arrow to Slope.
interface Pace { int speed(); }

class Slope {}

public enum Gait implements Pace {
    WADDLE(null) {},
    SLIDE(new Pace() { public int speed() { return 1; } }) {
        Slope slope;
        int push() { return 9; }
        @Override public int speed() { return push(); }
    },
    REST(() -> 0),;

    final Pace fallback;

    Gait(Pace given) {
        fallback = given != null ? given : new Pace() {
            int hidden = 2;
            public int speed() { return hidden; }
        };
    }

    public int speed() { return fallback.speed(); }
}
