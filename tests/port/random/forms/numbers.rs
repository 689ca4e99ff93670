//! The primitive types. Fractions stay small, since JDK 17 shows some large ones with extra digits.

use super::Need::*;
use super::Type::*;
use super::{Group, group};

#[rustfmt::skip]
pub(super) const FORMS: &[Group] = &[
    group(Int, 2, &[], &[
        "(#int + #int)", "(#int - #int - #int)", "(#small * #small)", "(#int / #digit)", "(#int % -#digit)",
        "(-#int)", "(#bool ? #int : #int)", "(#char + #byte)", "(#short - #char)",
    ]),
    group(Int, 1, &[], &[
        "(~#int)", "(#int & #int | #int)", "(#int ^ #int)", "(#small << #digit)", "(#int >> #int)",
        "(#int >>> 2#digit)", "(#small << 33)", "(#byte >>> 28)", "((int) #long % 1000)",
        "((int) #double % 1000)", "((int) #float % 1000)", "((int) #char)", "Math.abs(#int)",
        "Math.max(#int, #char)", "Math.min(#int, #int)", "Math.floorMod(#int, -#digit)",
        "Math.floorDiv(#int, #digit)", "(Math.round(#float) % 1000)", "Integer.compare(#int, #int)",
        "Double.compare(#double, #double)", "Integer.signum(#int)",
        "(switch (#int % 4) { case 0, 1 -> #int; case -1 -> #int; default -> #int; })",
    ]),
    group(Int, 3, &[Effects], &[
        "Util.trace(#int)", "(@int++)", "(--@int)", "(@int = #small)", "(@int += #small)", "Util.next()",
        "(switch (#colour) { case RED -> #int; default -> { System.out.println(#any); yield 1 + #int; } })",
    ]),
    group(Int, 5, &[Guard], &["(#int / (#int % 2))", "(#int % (#int % 3))", "Util.risk(#int)"]),
    group(Long, 1, &[], &[
        "(#long + #int)", "(#int - #long)", "(#long % 10_000_000_000L * #small)", "(#long / #digit)",
        "((long) #int)", "((long) #double % 100000)", "(Math.round(#double) % 100000)", "(#long >> #int)",
        "(#long >>> 4#digit)", "(1L << 3#digit)", "(#long & #int)", "(#long ^ #long)", "Math.abs(#long)",
        "Math.max(#long, #int)", "(#bool ? #int : #long)",
    ]),
    group(Byte, 1, &[], &["((byte) #int)", "((byte) #long)", "((byte) #double)", "((byte) #char)"]),
    group(Short, 1, &[], &["((short) #int)", "((short) #long)", "((short) #float)", "((short) #byte)"]),
    group(Char, 1, &[], &[
        "((char) ('a' + Math.floorMod(#int, 26)))", "((char) (#char + 1))", "(#bool ? #char : 65)",
        "Character.toUpperCase(#char)", "Character.toLowerCase(#char)",
    ]),
    group(Float, 1, &[], &[
        "(#float + #small)", "(#float * #float % 1000)", "(#float / #digit)", "((float) #double % 1000)",
        "((float) #small)", "(-#float)", "Math.abs(#float)", "Math.min(#float, #float)",
    ]),
    group(Double, 1, &[], &[
        "(#double + #double)", "(#double - #int)", "(#double * #float % 1000)", "(#int / #digit.0)",
        "(#int / #digit * 1.0)", "(#double / (#int % 5))", "(#double % #digit)", "(-#double)",
        "((double) #long)", "((double) #float)", "(#bool ? #int : #double)", "Math.sqrt(#double)",
        "Math.floor(#double)", "Math.ceil(#double)", "Math.rint(#double)", "Math.abs(#double)",
        "Math.max(#double, #double)", "Math.min(#int, #double)", "Math.pow(#int % 10, 2)",
    ]),
    group(Bool, 2, &[], &[
        "(#int < #int)", "(#int % 2 == 0)", "(#int >= #long)", "(#double <= #double)", "(#float != #int)",
        "(#char > #int)", "(#byte == #short)", "(!#bool)", "(!(#double > #double))", "(#bool && #bool)",
        "(#bool || #bool)", "(#bool & #bool)", "(#bool | #bool)", "(#bool ^ #bool)", "(#bool == #bool)",
    ]),
    group(Void, 2, &[], &[
        "@int = #small;", "@int += #small;", "@int -= #char;", "@int++;", "--@int;", "@int /= #digit;",
        "@int %= #digit;", "@int *= -0.#digit;", "@int ^= #small;", "@int >>= #int;", "@int &= #long % 1000;",
        "@long += #int;", "@long = #int;", "@long >>>= 3#digit;", "@long /= #digit.5;",
        "@byte += #int;", "@byte <<= #digit;", "@byte >>>= 1;", "@short *= #small;", "@short--;",
        "@char++;", "@char += #digit;", "@char = #char;", "@bool &= #bool;", "@bool |= #bool;", "@bool = #bool;",
        "@float += #double % 100;", "@float = #small;", "@double -= #small;", "@double /= #digit;",
        "@double = #long;", "@double++;",
    ]),
];
