//! Files. Each error is the message of Java's exception.

use super::input::Input;
use super::output::{Destination, Output};
use super::text::lines;

fn open_message(path: &std::path::Path, error: &std::io::Error) -> String {
    let reason = error.to_string();
    let reason = reason.split(" (os error").next().unwrap_or_default();
    format!("{} ({reason})", path.display())
}

/// A `Scanner` or a reader on a file.
pub fn open(path: impl AsRef<std::path::Path>) -> Result<Input, String> {
    let path = path.as_ref();
    if path.is_dir() {
        return Err(format!("{} (Is a directory)", path.display()));
    }
    let file = std::fs::File::open(path).map_err(|error| open_message(path, &error))?;
    let reader = std::cell::RefCell::new(std::io::BufReader::new(file));
    Ok(Input::from_lines(move |line| {
        std::io::BufRead::read_line(&mut *reader.borrow_mut(), line)
            .unwrap_or_else(|error| todo!("this file cannot be read as UTF-8: {error}"))
    }))
}

/// `Files.readString`
pub fn read_file(path: impl AsRef<std::path::Path>) -> Result<String, String> {
    std::fs::read_to_string(&path).map_err(|error| match error.kind() {
        std::io::ErrorKind::NotFound => path.as_ref().display().to_string(),
        _ => todo!("Java throws some IOException here: {error}"),
    })
}

/// `Files.readAllLines`
pub fn read_file_lines(path: impl AsRef<std::path::Path>) -> Result<Vec<String>, String> {
    Ok(lines(&read_file(path)?))
}

/// A stream to a file, which is emptied first unless the stream `appends`.
pub fn create_stream(path: impl AsRef<std::path::Path>, appends: bool) -> Result<Output, String> {
    let mut options = std::fs::File::options();
    options
        .create(true)
        .write(true)
        .append(appends)
        .truncate(!appends);
    let file = options
        .open(&path)
        .map_err(|error| open_message(path.as_ref(), &error))?;
    Ok(Output(std::rc::Rc::new(OpenFile(Some(file).into()))))
}

/// A writer to a file. As in Java, its text is lost unless it is flushed or closed.
pub fn create_writer(path: impl AsRef<std::path::Path>, appends: bool) -> Result<Output, String> {
    create_stream(path, appends).map(Output::buffered)
}

/// A `PrintWriter` on a file, which puts a second buffer before the first.
pub fn create_printer(path: impl AsRef<std::path::Path>) -> Result<Output, String> {
    create_writer(path, false).map(Output::buffered)
}

/// `File.delete`, which also removes an empty folder.
pub fn delete(path: &std::path::Path) -> bool {
    std::fs::remove_file(path)
        .or_else(|_| std::fs::remove_dir(path))
        .is_ok()
}

/// `Files.delete`
pub fn delete_file(path: &std::path::Path) -> Result<(), String> {
    if !path.exists() {
        return Err(path.display().to_string());
    }
    if !delete(path) {
        todo!("Java throws some IOException here");
    }
    Ok(())
}

/// `Files.copy`, which does not replace a file.
pub fn copy_file(from: &std::path::Path, to: &std::path::Path) -> Result<(), String> {
    if !from.exists() {
        return Err(from.display().to_string());
    }
    if to.exists() || std::fs::copy(from, to).is_err() {
        todo!("Java throws some IOException here");
    }
    Ok(())
}

/// `File.createNewFile`
pub fn make_empty_file(path: &std::path::Path) -> bool {
    if path.exists() {
        return false;
    }
    std::fs::File::create(path)
        .unwrap_or_else(|error| todo!("Java throws some IOException here: {error}"));
    true
}

/// `Files.writeString`
pub fn write_file(path: impl AsRef<std::path::Path>, text: &str) -> Result<(), String> {
    std::fs::write(&path, text).map_err(|error| match error.kind() {
        std::io::ErrorKind::NotFound => path.as_ref().display().to_string(),
        _ => todo!("Java throws some IOException here: {error}"),
    })
}

/// A path with no doubled or final slash.
pub fn path(text: &str) -> std::path::PathBuf {
    let parts: Vec<&str> = text.split('/').filter(|part| !part.is_empty()).collect();
    let root = if text.starts_with('/') { "/" } else { "" };
    format!("{root}{}", parts.join("/")).into()
}

/// The file of the resource `name`. A class looks in its own `package`, unless the name starts with a slash.
pub fn resource(is_class_loader: bool, package: &str, name: &str) -> Option<std::path::PathBuf> {
    let inside = match name.strip_prefix('/') {
        Some(_) if is_class_loader => return None,
        Some(whole) => whole.into(),
        None => std::path::Path::new(package).join(name),
    };
    let folders = [
        "src/test/resources",
        "src/main/resources",
        "resources",
        "res",
        "src",
    ];
    let paths = folders.map(|folder| std::path::Path::new(folder).join(&inside));
    paths.into_iter().find(|path| path.exists())
}

/// A new, empty folder, which is removed when the test ends.
pub fn temporary_folder() -> std::path::PathBuf {
    thread_local! {
        static FOLDERS: std::cell::RefCell<Vec<tempfile::TempDir>> = const { std::cell::RefCell::new(Vec::new()) };
    }
    let folder = tempfile::tempdir().expect("a temporary folder can be made");
    let place = folder.path().to_owned();
    FOLDERS.with_borrow_mut(|folders| folders.push(folder));
    place
}

/// `File.createTempFile`. The file is removed when the test ends.
pub fn temporary_file(prefix: &str, suffix: &str) -> std::path::PathBuf {
    if prefix.len() < 3 {
        todo!("Java refuses so short a prefix");
    }
    let path = temporary_folder().join(format!("{prefix}0{suffix}"));
    make_empty_file(&path);
    path
}

/// It is `None` once it is closed.
struct OpenFile(std::cell::RefCell<Option<std::fs::File>>);

impl Destination for OpenFile {
    fn print(&self, text: &str) {
        let written = self
            .0
            .borrow_mut()
            .as_mut()
            .map(|file| std::io::Write::write_all(file, text.as_bytes()));
        if !matches!(written, Some(Ok(()))) {
            todo!("this file is closed or full, and what Java does then depends on the stream");
        }
    }

    fn close(&self) {
        self.0.take();
    }
}
