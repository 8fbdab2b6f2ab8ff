//! The first layer that does I/O: git, the work tree, and the files that lychgate writes.

pub mod atomic;
pub mod calls;
pub mod changes;
mod disk_files;
pub mod drift;
pub mod git;
pub mod history;
pub mod input;
pub mod install;
pub mod pin;
pub mod scan;
mod work_tree;

pub use disk_files::DiskFiles;
pub use work_tree::WorkTree;
