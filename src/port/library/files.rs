//! Files, and the readers and writers that open them.

use super::*;

const FILE: Slot = Object(Lib::File);
const PATH: Slot = Object(Lib::Path);

/// Each row has the name of the class that it constructs.
#[rustfmt::skip]
pub(super) const CONSTRUCTORS: &[Row] = &[
    row(Reads,   "File",             &[Text],       Receiver, "PathBuf::from($0)"),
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
];

#[rustfmt::skip]
pub(super) const FILE_METHODS: &[Row] = &[
    row(Outside, "exists",      &[], BOOL, "$r.exists()"),
    row(Outside, "isFile",      &[], BOOL, "$r.is_file()"),
    row(Outside, "isDirectory", &[], BOOL, "$r.is_dir()"),
    row(Outside, "delete",      &[], BOOL, "java::delete(&$p)"),
    row(Reads,   "toPath",      &[], PATH, "$v"),
];

pub(super) const PATH_METHODS: &[Row] = &[row(Reads, "toFile", &[], FILE, "$v")];

#[rustfmt::skip]
pub(super) const PATH_CLASS: &[Row] = &[
    row(Reads, "get", &[Text], PATH, "PathBuf::from($0)"),
    row(Reads, "of",  &[Text], PATH, "PathBuf::from($0)"),
];

#[rustfmt::skip]
pub(super) const FILES: &[Row] = &[
    row(Outside, "exists",       &[PATH], BOOL,                    "$0.exists()"),
    row(Outside, "readString",   &[PATH], Text,                    "java::read_file($0)"),
    row(Outside, "readAllLines", &[PATH], New(Lib::List, &[Text]), "java::read_file_lines($0)"),
];
