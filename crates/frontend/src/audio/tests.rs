//! The mixer, heard offline.
