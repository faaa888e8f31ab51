//! `view --out` never writes over what it reads.

use std::fs::{self, File};

use crate::{command, reroot};

/// Both a tree and an answer that can be shown.
const TEXT: &str = "1\n0\n";
const TREE: &str = "mistakes/tree-never-climbs.in";

#[test]
fn the_page_never_replaces_the_input_or_the_answer_under_any_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).to_str().unwrap().to_owned();
    let file = &path("file");
    fs::write(file, TEXT).unwrap();
    fs::hard_link(file, path("hard")).unwrap();
    #[cfg(unix)]
    std::os::unix::fs::symlink(file, path("soft")).unwrap();

    for name in fs::read_dir(&folder).unwrap() {
        let out = name.unwrap().path();
        let view = ["view", "tree", "--out", out.to_str().unwrap()];
        for named in [&[file.as_str()][..], &[TREE, "--answer", file]] {
            assert_eq!(reroot(&[&view, named].concat(), "").code, 2);
        }
        for from_stdin in [&[][..], &[TREE, "--answer", "-"]] {
            let args = [&view, from_stdin].concat();
            let redirected = command(&args).stdin(File::open(file).unwrap()).output().unwrap();
            assert_eq!(redirected.status.code(), Some(2));
            assert!(reroot(&args, &TEXT.replace('\n', "\r\n")).stderr.contains("would overwrite"));
        }
        assert_eq!(fs::read_to_string(file).unwrap(), TEXT);
    }
}

#[test]
fn an_empty_file_or_an_older_page_is_replaced() {
    let page = tempfile::NamedTempFile::new().unwrap();
    for _ in 0..2 {
        assert_eq!(reroot(&["view", "tree", "--out", page.path().to_str().unwrap()], TEXT).code, 0);
        assert!(fs::read_to_string(&page).unwrap().contains("reroot-saved"));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn pages_go_where_a_snap_can_read_privately_and_do_not_pile_up() {
    use std::os::unix::fs::PermissionsExt;

    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("reroot-pages");
    // With no PATH, no browser opens.
    let view = || command(&["view", "tree", TREE]).env("HOME", home.path()).env("PATH", "").output().unwrap();
    view();
    for path in [folder.clone(), fs::read_dir(&folder).unwrap().next().unwrap().unwrap().path()] {
        assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0);
    }

    fs::write(folder.join("mine.html"), "").unwrap();
    for _ in 0..5 {
        assert!(String::from_utf8(view().stderr).unwrap().contains(folder.to_str().unwrap()));
    }
    assert!(fs::read_dir(&folder).unwrap().count() == 4 && folder.join("mine.html").exists());
}
