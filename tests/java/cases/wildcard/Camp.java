// Wildcard imports, and what hides them.
// Right answer: base.Camp realizes kit.Heated (by the wildcard); Camp -> kit.Stove.Fuel (fuel, 1; by a static wildcard);
// Camp -> base.Stove (stove, 1; its own package hides kit.Stove); Camp -> base.List (chores, 1; it hides java.util.List,
// so it is no container, and there is no arrow of multiplicity *).
package base;

import java.util.*;
import kit.*;
import static kit.Stove.*;

class Camp implements Heated {
    Stove stove;
    Fuel fuel;
    List chores;
}
