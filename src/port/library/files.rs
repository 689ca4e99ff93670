//! Files, and the readers and writers that open them.

use super::*;

const FILE: Slot = Object(Lib::File);
const PATH: Slot = Object(Lib::Path);

/// Each row has the name of the class that it constructs.
#[rustfmt::skip]
pub(super) const CONSTRUCTORS: &[Row] = &[
    row(Reads,   "File",             &[Text],       Receiver, "java::path($0)"),
    row(Outside, "Scanner",          &[FILE],       Receiver, "java::open($0)"),
    row(Outside, "Scanner",          &[PATH],       Receiver, "java::read_file($0).map(|text| java::Input::of(&text))"),
    row(Outside, "FileReader",       &[Text],       Receiver, "java::open($0)"),
    row(Outside, "FileReader",       &[FILE],       Receiver, "java::open($0)"),
    row(Outside, "FileInputStream",  &[Text],       Receiver, "java::open($0)"),
    row(Outside, "FileInputStream",  &[FILE],       Receiver, "java::open($0)"),
    row(Outside, "FileWriter",       &[Text],       Receiver, "java::create_writer($0, false)"),
    row(Outside, "FileWriter",       &[FILE],       Receiver, "java::create_writer($0, false)"),
    row(Outside, "FileWriter",       &[Text, BOOL], Receiver, "java::create_writer($0, $1)"),
    row(Outside, "FileWriter",       &[FILE, BOOL], Receiver, "java::create_writer($0, $1)"),
    row(Outside, "PrintWriter",      &[Text],       Receiver, "java::create_printer($0)"),
    row(Outside, "PrintWriter",      &[FILE],       Receiver, "java::create_printer($0)"),
    row(Outside, "PrintStream",      &[Text],       Receiver, "java::create_stream($0, false)"),
    row(Outside, "PrintStream",      &[FILE],       Receiver, "java::create_stream($0, false)"),
    row(Outside, "FileOutputStream", &[Text],       Receiver, "java::create_stream($0, false)"),
    row(Outside, "FileOutputStream", &[FILE],       Receiver, "java::create_stream($0, false)"),
    row(Outside, "FileOutputStream", &[Text, BOOL], Receiver, "java::create_stream($0, $1)"),
    row(Outside, "FileOutputStream", &[FILE, BOOL], Receiver, "java::create_stream($0, $1)"),
    row(Reads,   "File",             &[FILE, Text], Receiver, "java::path(&format!(\"{}/{}\", $0.display(), $1))"),
    row(Outside, "TempDir",          &[],           Receiver, "java::temporary_folder()"),
    row(Reads,   "File",             &[PATH],       Receiver, "$0"),
    row(Outside, "getResource",         &[BOOL, Text, Text], Maybe(&FILE), "java::resource($0, $1, $2)"),
    row(Outside, "getResourceAsStream", &[BOOL, Text, Text], Maybe(&Object(Lib::Input)), "java::resource($0, $1, $2).and_then(|path| java::open(path).ok())"),
    row(Outside, "createTempFile", &[Text, Text], FILE, "java::temporary_file($0, $1)"),
];

#[rustfmt::skip]
pub(super) const FILE_METHODS: &[Row] = &[
    row(Outside, "exists",      &[], BOOL, "$r.exists()"),
    row(Outside, "isFile",      &[], BOOL, "$r.is_file()"),
    row(Outside, "isDirectory", &[], BOOL, "$r.is_dir()"),
    row(Outside, "delete",      &[], BOOL, "java::delete(&$p)"),
    row(Reads,   "toPath",      &[], PATH, "$v"),
    row(Reads,   "getPath",     &[], Text, "$r.display().to_string()"),
    row(Outside, "getAbsolutePath", &[], Text, "std::env::current_dir().unwrap_or_default().join(&$p).display().to_string()"),
    row(Outside, "mkdirs",      &[], BOOL, "{ let folder = $v; !folder.exists() && std::fs::create_dir_all(folder).is_ok() }"),
    row(Outside, "canRead",     &[], BOOL, "std::fs::File::open(&$p).is_ok()"),
    row(Outside, "length",      &[], LONG, "$r.metadata().map_or(0, |file| file.len() as i64)"),
    row(Outside, "mkdir",       &[], BOOL, "std::fs::create_dir(&$p).is_ok()"),
    row(Reads,   "getName",     &[], Text, "$r.to_string_lossy().rsplit('/').next().unwrap_or_default().to_owned()"),
    row(Outside, "createNewFile", &[], BOOL, "java::make_empty_file(&$p)"),
];

#[rustfmt::skip]
pub(super) const PATH_METHODS: &[Row] = &[
    row(Reads, "toFile",  &[],     FILE, "$v"),
    row(Reads, "resolve", &[Text], PATH, "java::path(&$r.join($0).to_string_lossy())"),
];

#[rustfmt::skip]
pub(super) const PATH_CLASS: &[Row] = &[
    row(Reads, "get", &[Text], PATH, "java::path($0)"),
    row(Reads, "of",  &[Text], PATH, "java::path($0)"),
    row(Reads, "get", &[PATH], PATH, "$0"),
    row(Reads, "of",  &[PATH], PATH, "$0"),
];

#[rustfmt::skip]
pub(super) const FILES: &[Row] = &[
    row(Outside, "exists",       &[PATH], BOOL,                    "$0.exists()"),
    row(Outside, "readString",   &[PATH], Text,                    "java::read_file($0)"),
    row(Outside, "readAllLines", &[PATH], New(Lib::List, &[Text]), "java::read_file_lines($0)"),
    row(Outside, "lines",        &[PATH], New(Lib::Stream, &[Text]), "java::read_file_lines($0).map(Vec::into_iter)"),
    row(Outside, "writeString",  &[PATH, Text], VOID,              "java::write_file($0, $1)"),
    row(Outside, "write", &[PATH, New(Lib::List, &[Text])], VOID,  "java::write_file($0, &$1.map(|line| line + \"\\n\").collect::<String>())"),
    row(Outside, "deleteIfExists", &[PATH], BOOL,                  "java::delete(&$0)"),
    row(Outside, "copy",         &[PATH, PATH], VOID,              "java::copy_file(&$0, &$1)"),
    row(Outside, "delete",       &[PATH], VOID,                    "java::delete_file(&$0)"),
];
