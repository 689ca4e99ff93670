//! Printing, branches, loops, jumps and exceptions. Every jump is inside an `if`, so no code is
//! unreachable.

use super::Need::*;
use super::Type::*;
use super::{Group, group};

#[rustfmt::skip]
pub(super) const FORMS: &[Group] = &[
    group(Void, 12, &[], &[
        "System.out.println(#any);", "System.out.println(#text);", "System.out.println(#int + \" \" + #int);",
        "System.out.printf(\"%d %s %.3f%n\", #int, #any, #double);",
    ]),
    group(Void, 6, &[], &[
        "if (#bool) #block",
        "if (#bool) #block else if (#bool) #block else #block",
        "#label for (int ^int = 0; #it < 3; #it++) #loop",
        "#label for (int ^int = #digit; #it > 0; #it -= 4) #loop",
        "int ^int = 0;\n#label while (#it++ < 3 && #bool) #loop",
        "int ^int = 3;\n#label do #loop while (--#it > 0);",
        "switch (#int % 3) {\ncase 0: #block\ncase 1: #block break;\ndefault: #block\n}",
        "switch (#int % 3) {\ncase 1: if (#bool) break;\ndefault: #block\ncase -1: case 2: #block\n}",
        "switch (#colour) {\ncase RED -> #block\ncase GREEN -> #block\n}",
        "if (#int % 5 == 1) #return",
    ]),
    group(Void, 25, &[Loop], &[
        "if (#bool) break;", "if (#bool) continue;", "if (#bool) break #outer;", "if (#bool) continue #outer;",
    ]),
    group(Void, 6, &[Effects], &[
        "try #block finally #block",
        "try #guarded catch (RuntimeException ^void) #block",
        "try #guarded catch (RuntimeException ^void) #block finally #block",
        "try #guarded catch (Fault ^void) {\nSystem.out.println(#it.getMessage() + #it.code);\n} \
         catch (ArithmeticException | NullPointerException ^void) #block catch (RuntimeException ^void) #block",
        "try #guarded catch (IllegalStateException ^void) {\nSystem.out.println(#it);\n} \
         catch (IndexOutOfBoundsException ^void) #block catch (Exception ^void) #block",
        "try {\n#block\nUtil.check(#int);\n#block\n} catch (Trouble ^void) {\nSystem.out.println(#it.getMessage());\n}",
        "try {\ntry {\nUtil.check(#int);\n} finally #block\n} catch (Trouble ^void) #block",
    ]),
    group(Void, 30, &[Guard], &[
        "if (#bool) throw new Fault(#text, #small);",
        "if (#bool) throw new IllegalStateException(#text);",
        "System.out.println(#int / (#int % 2));",
        "System.out.println($array[#int % 5]);",
        "try {\nUtil.risk(#int);\n} catch (Fault ^void) {\nif (#bool) throw #it;\n} finally {\nSystem.out.println(#any);\n}",
    ]),
];
