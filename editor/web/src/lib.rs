//! Joins the editor to its page: it turns their messages from Rust's values into JavaScript's, and back.

#![cfg(target_family = "wasm")]

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use eframe::egui::{Context, Ui};
use halfgrid_compiler::storage::{Files, Memory};
use halfgrid_editor::Site;
use halfgrid_editor::messages::File;
use halfgrid_editor::model::analysis::worker;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
extern "C" {
    /// The page's end of the line.
    pub type Page;

    #[wasm_bindgen(method)]
    fn request(this: &Page, request: &str, files: Array);

    #[wasm_bindgen(method)]
    fn drawn(this: &Page);

    /// A page and a worker both have it. It is told why the program is about to stop.
    #[wasm_bindgen(js_name = halfgridPanicked)]
    fn panicked(message: &str);

    #[wasm_bindgen(js_name = halfgridNews)]
    fn tell(news: &str);
}

#[wasm_bindgen(start)]
fn report_panics() {
    std::panic::set_hook(Box::new(|panic| panicked(&panic.to_string())));
}

/// From pairs of a path and a `Uint8Array`.
fn files_in(pairs: &Array) -> Vec<File> {
    let file = |pair: JsValue| {
        let pair = Array::from(&pair);
        (pair.get(0).as_string().unwrap_or_default().into(), Uint8Array::new(&pair.get(1)).to_vec().into())
    };
    pairs.iter().map(file).collect()
}

fn pass_on_requests(site: &Site, page: &Page) {
    let pair = |(path, bytes): &File| Array::of2(&(*path.to_string_lossy()).into(), &Uint8Array::from(&bytes[..]));
    for (request, files) in site.take_requests() {
        page.request(&serde_json::json!(request).to_string(), files.iter().map(pair).collect());
    }
}

struct Shared {
    site: RefCell<Site>,
    page: Page,
    window: OnceCell<Context>,
}

/// The running editor.
#[wasm_bindgen]
#[derive(Clone)]
pub struct Editor(Rc<Shared>);

impl eframe::App for Editor {
    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        let Shared { site, page, .. } = &*self.0;
        site.borrow_mut().show(ui);
        pass_on_requests(&site.borrow(), page);
        page.drawn();
    }
}

#[wasm_bindgen]
impl Editor {
    pub async fn start(canvas: HtmlCanvasElement, page: Page, setup: String, files: Array) -> Result<Editor, JsValue> {
        let setup = serde_json::from_str(&setup).map_err(JsError::from)?;
        let site = Site::new(&setup, &files_in(&files)).into();
        let editor = Self(Rc::new(Shared { site, page, window: OnceCell::new() }));
        let app = editor.clone();
        let create: eframe::AppCreator = Box::new(|context| {
            app.0.window.get_or_init(|| context.egui_ctx.clone());
            Ok(Box::new(app))
        });
        eframe::WebRunner::new().start(canvas, eframe::WebOptions::default(), create).await?;
        Ok(editor)
    }

    /// The page must not call it from inside a request.
    pub fn hear(&self, report: &str, files: &Array) -> Result<(), JsError> {
        let Shared { site, page, window } = &*self.0;
        let window = window.get().ok_or_else(|| JsError::new("the editor has not started"))?;
        site.borrow_mut().hear(window, serde_json::from_str(report)?, files_in(files));
        pass_on_requests(&site.borrow(), page);
        Ok(())
    }
}

/// The id of the game in a pack, or nothing if the pack is damaged.
#[wasm_bindgen(js_name = gameId)]
pub fn game_id(pack: &[u8]) -> Option<String> {
    let last = halfgrid_schemas::pack::unseal(pack).ok()?.packages().ok()?.iter().next_back()?;
    last.ok()?.id().ok().map(Into::into)
}

/// What runs in a worker.
#[wasm_bindgen]
#[derive(Default)]
pub struct TaskWorker(worker::Worker);

#[wasm_bindgen]
impl TaskWorker {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn answer(&mut self, letter: &str, files: &Array) {
        let memory = Memory::default();
        files_in(files).iter().for_each(|(path, bytes)| memory.insert(path, bytes));
        let files = (files.length() > 0).then(|| Arc::new(memory) as Arc<dyn Files>);
        self.0.answer(letter, files, &|news| tell(&news));
    }
}
