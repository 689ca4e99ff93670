//! The Java types that a generated program uses.

/// The type of an expression. A statement counts as an expression of type `Void`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Type {
    Void,
    Bool,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
    Text,
    Colour,
    Point,
    /// An array, which always has three items.
    Array,
    /// A list, which is never empty.
    List,
    Set,
    Map,
    Builder,
    Slot,
    /// An object of the current family of classes.
    Object,
    /// A list of such objects, which has at least two.
    Objects,
}

use Type::*;

impl Type {
    /// The types whose values never change.
    pub const VALUES: [Self; 11] = [
        Bool, Byte, Short, Char, Int, Long, Float, Double, Text, Colour, Point,
    ];

    /// The types that hold values, and can be changed through any reference.
    pub const CONTAINERS: [Self; 6] = [Array, List, Set, Map, Builder, Slot];

    /// The type that a hole such as `#int` names.
    pub fn named(name: &str) -> Option<Self> {
        let mut all = Self::VALUES
            .into_iter()
            .chain(Self::CONTAINERS)
            .chain([Void, Object, Objects]);
        all.find(|ty| ty.name() == name)
    }

    /// Its name in a hole, which also starts the names of its variables.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// Its name in Java, as a form that may have a hole.
    pub fn java(self) -> &'static str {
        match self {
            Void => "void",
            Bool => "boolean",
            Byte => "byte",
            Short => "short",
            Char => "char",
            Int => "int",
            Long => "long",
            Float => "float",
            Double => "double",
            Text => "String",
            Colour => "Colour",
            Point => "Point",
            Array => "int[]",
            List => "List<Integer>",
            Set => "Set<Integer>",
            Map => "Map<String, Integer>",
            Builder => "StringBuilder",
            Slot => "Slot<String>",
            Object => "Base#family",
            Objects => "List<Base#family>",
        }
    }

    /// The simplest forms that make a new value. The innermost parts of every expression are these
    /// forms or variables.
    #[rustfmt::skip]
    pub fn literals(self) -> &'static [&'static str] {
        match self {
            Void => &[],
            Bool => &["true", "false"],
            Byte => &["((byte) #digit)", "((byte) -100)", "((byte) 120)"],
            Short => &["((short) #digit)", "((short) -300)", "((short) 1000)"],
            Char => &["'a'", "'Z'", "'7'", "' '", "'é'", "'{'", "'\\''"],
            Int => &["#digit", "#digit#digit", "(-#digit)", "0", "0x1F", "017"],
            Long => &["#digitL", "(-#digit#digitL)", "3_000_000_00#digitL"],
            Float => &["#digit.5f", "0.#digitF", "(-#digit.25f)"],
            Double => &["#digit.0", "0.#digit", "(-#digit.5)", "#digit.#digit#digit5", "1e-4", "0.0"],
            Text => &[
                "\"\"", "\"ice\"", "\"Fish #digit\"", "\" a,b,,c \"", "\"#digit#digit\"", "\"Größe\"",
                "\"{}\"", "\"a\\\\\\\"\"",
            ],
            Colour => &["Colour.RED", "Colour.GREEN", "Colour.DARK_BLUE"],
            Point => &["new Point(#small, #digit)"],
            Array => &["(new int[3])", "(new int[] {#small, #small, #digit})"],
            List => &[
                "new ArrayList<Integer>(List.of(#small, #digit, #digit))",
                "new ArrayList<Integer>(Arrays.asList(#digit, #small))",
            ],
            Set => &["new #orderSet<Integer>()", "new #orderSet<Integer>(List.of(#small, #digit#digit))"],
            Map => &["new #orderMap<String, Integer>()"],
            Builder => &["new StringBuilder()", "new StringBuilder(Util.cut(#text))"],
            Slot => &["new Slot<String>(Util.cut(#text))"],
            Object => &[
                "new Middle#family(#small)", "new Middle#family()", "new Leaf#family(#small)",
                "new Side#family(#small)", "new Side#family()",
            ],
            Objects => &[
                "new ArrayList<Base#family>(List.of(#object, #object))", "Base#family.pair(#object, #object)",
            ],
        }
    }
}
