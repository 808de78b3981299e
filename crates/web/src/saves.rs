//! What the page's menu does with the save.

use sim::text::Text;
use store::{ImportError, SaveError, SaveFile, Shelf};
use wasm_bindgen::prelude::*;

use crate::page::{Page, download};
use crate::storage::Storage;
use crate::thrown;

const NO_SAVE: &str = "a script keeps no save, unless the address has `save` too";

#[wasm_bindgen]
impl Page {
    /// Whether all progress so far is in the storage.
    #[wasm_bindgen(getter, js_name = isSaved)]
    pub fn is_saved(&self) -> bool {
        self.session.save_file().is_some_and(|file| file.holds(self.session.game().save()))
    }

    #[wasm_bindgen(js_name = exportSave)]
    pub fn export_save(&self) -> Result<(), JsError> {
        let file = self.session.save_file().ok_or_else(|| JsError::new(NO_SAVE))?;
        download(SaveFile::NAME, file.export(self.session.game().save())?.as_bytes());
        Ok(())
    }

    /// Returns the key of the text that says how it went.
    #[wasm_bindgen(js_name = importSave)]
    pub fn import_save(&mut self, save: &str) -> Result<String, JsError> {
        let file = self.session.save_file_mut().ok_or_else(|| JsError::new(NO_SAVE))?;
        let text = match file.import(save.as_bytes()).map(|()| file.save().clone()) {
            Ok(save) => self.restart(&save).map(|()| Text::PageImported).map_err(thrown)?,
            Err(ImportError::Unreadable(SaveError::Newer(_))) => Text::PageImportNewer,
            Err(ImportError::Unreadable(_)) => Text::PageImportDamaged,
            Err(ImportError::InUse) => Text::PageImportInUse,
            Err(ImportError::NotWritten(_)) => Text::PageImportNotWritten,
        };
        Ok(text.key().into())
    }

    /// The names of the saves that are kept but not played.
    #[wasm_bindgen(getter, js_name = putBy)]
    pub fn put_by(&self) -> Vec<String> {
        self.session.save_file().map(SaveFile::put_by).unwrap_or_default()
    }

    #[wasm_bindgen(js_name = exportPutBy)]
    pub fn export_put_by(&self, name: &str) -> Result<(), JsError> {
        download(name, Storage.read(name)?.unwrap_or_default().as_bytes());
        Ok(())
    }
}
