//! Arrays, collections, the generic class `Slot`, lambdas and streams.

use super::Need::*;
use super::Type::*;
use super::{Group, group};
use crate::random::scope::Method::Stir;

#[rustfmt::skip]
pub(super) const FORMS: &[Group] = &[
    group(Int, 2, &[], &[
        "$array[#index]", "$list.size()", "((int) $list.get(Math.floorMod(#int, #same.size())))",
        "$set.size()", "((int) $map.getOrDefault(#text, #int))",
    ]),
    group(Int, 1, &[], &[
        "$list.indexOf(#int)", "((int) Collections.max($list))", "Arrays.stream($array).sum()",
        "$list.stream().filter(#test).mapToInt(#function).sum()", "Util.apply(#function, #small)",
        "IntStream.range(0, #digit).map(#function).max().orElse(#int)",
        "((int) $set.stream().filter(#test).findFirst().orElse(#int))",
    ]),
    group(Long, 1, &[], &["$list.stream().filter(#test).distinct().count()"]),
    group(Double, 1, &[], &["$list.stream().mapToInt(#function).average().orElse(#double)"]),
    group(Bool, 1, &[], &[
        "$list.contains(#int)", "$set.contains(#int)", "$map.containsKey(#text)", "($map.get(#text) == null)",
        "$list.equals($list)", "$list.stream().anyMatch(#test)", "$set.stream().allMatch(#test)",
    ]),
    group(Text, 1, &[], &[
        "Arrays.toString($array)", "(#text + $list)", "($set + #text)", "$map.toString()", "$slot.get()",
        "(\"\" + $map.get(#text))", "(\"\" + $map.keySet() + #same.values())",
        "$list.stream().map(#namer).sorted().limit(#digit).collect(Collectors.joining(\"/\"))",
    ]),
    group(Array, 1, &[], &["$array.clone()", "Arrays.copyOf($array, 3)"]),
    group(List, 1, &[], &[
        "new ArrayList<Integer>($list)", "$list.stream().map(#function).collect(Collectors.toList())",
    ]),
    group(Int, 2, &[Effects], &["((int) $list.set(0, #small))"]),
    group(Int, 8, &[Call(Stir)], &["Util.stir($list, $array, #small)"]),
    group(Bool, 2, &[Effects], &["$set.add(#small)", "$set.remove(#small)", "$list.add(#small)"]),
    group(Text, 2, &[Effects], &["$slot.swap(Util.cut(#text))", "(\"\" + $map.put(Util.cut(#text), #small))"]),
    group(Int, 4, &[Guard], &["$array[#int % 5]", "((int) $list.get(#int % 5))", "($map.get(#text) + 1)"]),
    group(Array, 2, &[Aliases], &["(#bool ? $array : #array)"]),
    group(List, 2, &[Aliases], &["Util.either(#bool, $list, #list)"]),
    group(Bool, 2, &[Aliases], &["($array == $array)", "($list != $list)"]),
    group(Void, 3, &[Effects, Aliases], &["$list.set(#same.size() - 1, #small);"]),
    group(Void, 1, &[Effects], &[
        "World.log.sort(Comparator.comparingInt(^void -> #it % World.log.size()));",
        "World.log.removeIf(^void -> #it > World.log.size()); World.log.add(#digit);",
    ]),
    group(Void, 3, &[Effects], &[
        "$list.add(#small);", "$list.add(0, #small);", "$list.set(0, #small);",
        "if ($list.size() > 1) #same.remove(1);",
        "if ($list.size() > 1) #same.remove(Integer.valueOf(#digit));",
        "$list.removeIf(#test); #same.add(#digit);", "Collections.sort($list);", "Collections.reverse($list);",
        "$list.sort(Comparator.reverseOrder());", "$list.addAll(List.of(#small, #small));",
        "$list.sort(Comparator.comparingInt(#function));", "Arrays.sort($array);", "Arrays.fill($array, #small);",
        "$array[#index] = $array[#index]++ % 100 + #small;", "$set.add(#small);", "$set.addAll($list);",
        "$set.removeIf(#test);", "$map.put(Util.cut(#text), #small);", "$map.remove(#text);",
        "$map.putIfAbsent(Util.cut(#text), #small);",
        "$map.put(\"ice\", #same.getOrDefault(\"ice\", 0) + #small);", "$slot.swap(Util.cut(#text));",
        "@array = #array;", "@list = #list;", "@set = #set;", "@map = #map;", "@builder = #builder;", "@slot = #slot;",
    ]),
    group(Void, 2, &[], &[
        "#label for (int ^int : $array) #loop", "#label for (int ^int : $list) #visit",
        "#label for (int ^int : $set) #visit", "#label for (String ^text : $map.keySet()) #visit",
        "$list.forEach(^int -> System.out.println(#it + #digit));",
    ]),
];
