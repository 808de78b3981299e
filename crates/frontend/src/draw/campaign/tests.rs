//! Proofreading.
