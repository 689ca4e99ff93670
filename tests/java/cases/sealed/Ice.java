// `sealed`, `non-sealed` and `permits`, as keywords and as names.
// Right answer: types Ice (interface), Floe, Berg, Growler. Floe and Berg realize Ice; Growler extends Berg.
// `permits` adds no arrow. Floe has the fields sealed, non and permits, and the method permits(int).
public sealed interface Ice permits Floe, Berg {}

final class Floe implements Ice {
    int sealed = 1, non = 3;
    int permits = non-sealed;

    boolean permits(int sealed) { return sealed < permits; }
}

non-sealed class Berg implements Ice {}

class Growler extends Berg {}
