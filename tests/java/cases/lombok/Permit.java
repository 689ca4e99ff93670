// Lombok's members are not in the source. Needs Lombok, so it was not compiled.
// Right answer: types Permit and Holder; Permit -> Holder (holder, 1), (guests, *). No failure over the unknown
// PermitBuilder, and no box for it. Either the getters and builder() are listed, or a warning says that they are not.
import java.util.List;
import lombok.*;

class Holder {}

@Value
@Builder(toBuilder = true)
public class Permit {
    @NonNull Holder holder;
    @Singular List<Holder> guests;

    static PermitBuilder draft() { return builder(); }
}
