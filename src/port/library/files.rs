//! Files, and the readers and writers that open them.

use super::*;

const PATH: Slot = Object(Lib::File);

/// Each row has the name of the class that it constructs.
#[rustfmt::skip]
pub(super) const CONSTRUCTORS: &[Row] = &[
    row(Reads,   "File",             &[Text],       Receiver, "PathBuf::from($0)"),
    row(Outside, "Scanner",          &[PATH],       Receiver, "java::open($0)"),
    row(Outside, "FileReader",       &[Text],       Receiver, "java::open($0)"),
    row(Outside, "FileReader",       &[PATH],       Receiver, "java::open($0)"),
    row(Outside, "FileInputStream",  &[Text],       Receiver, "java::open($0)"),
    row(Outside, "FileInputStream",  &[PATH],       Receiver, "java::open($0)"),
    row(Outside, "FileWriter",       &[Text],       Receiver, "java::create_writer($0, false)"),
    row(Outside, "FileWriter",       &[PATH],       Receiver, "java::create_writer($0, false)"),
    row(Outside, "FileWriter",       &[Text, BOOL], Receiver, "java::create_writer($0, $1)"),
    row(Outside, "FileWriter",       &[PATH, BOOL], Receiver, "java::create_writer($0, $1)"),
    row(Outside, "PrintWriter",      &[Text],       Receiver, "java::create_writer($0, false)"),
    row(Outside, "PrintWriter",      &[PATH],       Receiver, "java::create_writer($0, false)"),
    row(Outside, "PrintStream",      &[Text],       Receiver, "java::create_stream($0, false)"),
    row(Outside, "PrintStream",      &[PATH],       Receiver, "java::create_stream($0, false)"),
    row(Outside, "FileOutputStream", &[Text],       Receiver, "java::create_stream($0, false)"),
    row(Outside, "FileOutputStream", &[PATH],       Receiver, "java::create_stream($0, false)"),
    row(Outside, "FileOutputStream", &[Text, BOOL], Receiver, "java::create_stream($0, $1)"),
    row(Outside, "FileOutputStream", &[PATH, BOOL], Receiver, "java::create_stream($0, $1)"),
];

#[rustfmt::skip]
pub(super) const FILE: &[Row] = &[
    row(Outside, "exists",      &[], BOOL, "$r.exists()"),
    row(Outside, "isFile",      &[], BOOL, "$r.is_file()"),
    row(Outside, "isDirectory", &[], BOOL, "$r.is_dir()"),
    row(Outside, "delete",      &[], BOOL, "java::delete(&$p)"),
    row(Reads,   "toPath",      &[], PATH, "$v"),
    row(Reads,   "toFile",      &[], PATH, "$v"),
];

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
