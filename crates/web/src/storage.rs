//! The browser's storage as the save's shelf. It writes at once, so a closing page has time to save.

use std::io::{self, ErrorKind};

use store::Shelf;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    type Refusal;

    #[wasm_bindgen(method, getter)]
    fn name(this: &Refusal) -> String;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = getItem)]
    fn get_item(key: &str) -> Result<Option<String>, Refusal>;

    #[wasm_bindgen(catch, js_namespace = localStorage, js_name = setItem)]
    fn set_item(key: &str, text: &str) -> Result<(), Refusal>;
}

impl From<Refusal> for io::Error {
    fn from(refusal: Refusal) -> Self {
        match refusal.name().as_str() {
            "QuotaExceededError" => ErrorKind::QuotaExceeded.into(),
            other => Self::other(other),
        }
    }
}

#[derive(Debug)]
pub struct Storage;

/// Other pages of the same host share the storage.
fn key(name: &str) -> String {
    format!("metro-puzzle-jp/{name}")
}

impl Shelf for Storage {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        Ok(get_item(&key(name))?)
    }

    fn has(&self, name: &str) -> bool {
        matches!(self.read(name), Ok(Some(_)))
    }

    fn replace(&self, name: &str, text: &str) -> io::Result<()> {
        Ok(set_item(&key(name), text)?)
    }

    fn copy(&self, from: &str, to: &str) -> io::Result<()> {
        self.replace(to, &self.read(from)?.ok_or(ErrorKind::NotFound)?)
    }
}
