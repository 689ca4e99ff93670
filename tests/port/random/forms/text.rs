//! Strings, formatting and `StringBuilder`. Text is shortened before it is stored, so it cannot
//! grow without limit.

use super::Need::*;
use super::Type::*;
use super::{Group, group};

#[rustfmt::skip]
pub(super) const FORMS: &[Group] = &[
    group(Text, 4, &[], &["(#text + #any)", "(#any + #text + #any)", "(#int + #char + #text)"]),
    group(Text, 1, &[], &[
        "(#bool ? #text : #text)", "String.valueOf(#any)", "#text.toUpperCase()", "#text.toLowerCase()",
        "#text.trim()", "#text.strip()", "#text.replace('i', #char)", "#text.replace(\",\", Util.cut(#text))",
        "#text.concat(#text)", "#text.repeat(#index)", "(#text + \"abc\").substring(#index, 3)",
        "#text.replaceAll(\"a\", \"_\")", "String.join(\"|\", #text.split(\",\"))",
        "Integer.toHexString(#int)", "Integer.toBinaryString(#int)", "Double.toString(#double)",
        "String.format(\"%.2f|%8.1f\", #double, #float)", "String.format(\"%5d|%-6s|%b\", #int, #text, #bool)",
        "String.format(\"%04d%%%c%s\", #long, #char, #any)", "String.format(\"%.0f %x\", #double, #int)",
        "Util.kind(#int)", "Util.kind(#char)", "Util.kind(#short)", "Util.kind(#float)", "Util.kind(#long)",
        "Util.kind(#text)", "Util.larger(#text, #text)", "$builder.toString()", "(#text + $builder)",
        "(switch (#text) { case \"ice\", \"\" -> #text; default -> #text; })",
    ]),
    group(Int, 1, &[], &[
        "#text.length()", "#text.indexOf(#char)", "#text.indexOf(#text, #small)", "#text.lastIndexOf(#text)",
        "#text.compareTo(#text)", "(#text.hashCode() % 1000)", "#text.split(\" \").length",
        "Integer.parseInt(\"\" + #int)", "$builder.length()",
    ]),
    group(Char, 1, &[], &["(#text + \"xyz\").charAt(#index)"]),
    group(Bool, 1, &[], &[
        "#text.equals(#text)", "#text.equalsIgnoreCase(#text)", "#text.isEmpty()", "#text.isBlank()",
        "#text.contains(#text)", "#text.startsWith(#text)", "#text.endsWith(#text)",
        "(#text.split(\"\\\\s+\").length > 1)", "Character.isDigit(#char)", "Character.isLetter(#char)",
        "Character.isUpperCase(#char)",
    ]),
    group(Int, 3, &[Guard], &["(Integer.parseInt(#text) % 1000)", "#text.substring(#small).length()"]),
    group(Char, 3, &[Guard], &["#text.charAt(#small)"]),
    group(Text, 2, &[Effects], &["$builder.append(#small).toString()", "(@text += #char)"]),
    group(Builder, 1, &[Effects, Aliases], &["$builder.append(#char)", "(#bool ? $builder : #builder)"]),
    group(Void, 3, &[], &["@text = Util.cut(#text);", "@text += #small;", "@text += #float;"]),
    group(Void, 3, &[Effects], &[
        "$builder.append(Util.cut(#text));", "$builder.append(#double).append(#char).append(#same.length());",
        "$builder.insert(0, #int);", "$builder.reverse();", "$builder.setLength(#same.length() / 2);",
        "if ($builder.length() > 0) #same.deleteCharAt(0);",
    ]),
    group(Void, 1, &[], &["#label for (char ^char : Util.cut(#text).toCharArray()) #visit"]),
];
