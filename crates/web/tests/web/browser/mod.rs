//! A browser, driven with real clicks, taps and keys. It is Chromium, or WebKit if `INAROW_BROWSER` is `webkit`.

mod chromium;
mod webkit;

use std::{
    path::Path,
    thread,
    time::{Duration, Instant},
};

use base64::Engine;
use serde::Deserialize;
use serde_json::Value;
use tempfile::TempDir;

use self::{chromium::Chromium, webkit::WebKit};

/// The page's `core/slips.js` takes a click this soon after another, and this near it, for half of a double click.
const DOUBLE_CLICK_TIME: Duration = Duration::from_millis(500);
const DOUBLE_CLICK_PIXELS: f64 = 24.0;

#[derive(Clone, Copy, Deserialize)]
struct Spot {
    x: f64,
    y: f64,
}

impl Spot {
    fn is_near(self, other: Spot) -> bool {
        (self.x - other.x).hypot(self.y - other.y) <= DOUBLE_CLICK_PIXELS
    }
}

/// What each browser does in its own way.
trait Driver {
    fn chromium(&mut self) -> Option<&mut Chromium> {
        None
    }
    fn go_to(&mut self, url: &str);
    fn reload(&mut self);
    fn resize(&mut self, width: u32, height: u32, is_phone: bool);
    /// An error in the page fails the test.
    fn eval(&mut self, expression: &str) -> Value;
    fn mouse(&mut self, at: Spot, is_press: bool, count: u32);
    fn tap(&mut self, at: Spot);
    fn press(&mut self, key: &str);
    fn insert(&mut self, text: &str);
    fn choose_file(&mut self, selector: &str, file: &Path);
    /// A PNG in Base64.
    fn screenshot(&mut self) -> Value;
}

pub struct Browser {
    driver: Box<dyn Driver>,
    last_click: Option<(Spot, Instant)>,
    pub folder: TempDir,
}

fn is_webkit() -> bool {
    std::env::var_os("INAROW_BROWSER").is_some_and(|name| name == "webkit")
}

impl Browser {
    pub fn open(url: &str) -> Browser {
        Browser::launch(None, url)
    }

    /// With a profile that outlasts the browser.
    pub fn open_in(profile: &Path, url: &str) -> Browser {
        Browser::launch(Some(profile), url)
    }

    fn launch(profile: Option<&Path>, url: &str) -> Browser {
        let folder = tempfile::tempdir().unwrap();
        let driver: Box<dyn Driver> = if is_webkit() {
            Box::new(WebKit::launch(folder.path()))
        } else {
            Box::new(Chromium::launch(profile.unwrap_or(folder.path()), folder.path()))
        };
        let mut browser = Browser { driver, last_click: None, folder };
        browser.begin_at(url);
        browser
    }

    fn begin_at(&mut self, url: &str) {
        self.resize(1180, 780, false).go_to(url);
    }

    pub fn go_to(&mut self, url: &str) -> &mut Browser {
        self.driver.go_to(url);
        self
    }

    /// Waits until the old page is gone.
    pub fn reload(&mut self) -> &mut Browser {
        self.eval("window.isOld = true");
        self.driver.reload();
        self.until("!window.isOld");
        self
    }

    pub fn resize(&mut self, width: u32, height: u32, is_phone: bool) -> &mut Browser {
        self.driver.resize(width, height, is_phone);
        self
    }

    pub fn eval(&mut self, expression: &str) -> Value {
        self.driver.eval(expression)
    }

    /// The same for statements, whose result is what they return.
    pub fn run(&mut self, statements: &str) -> Value {
        self.eval(&format!("(async () => {{ {statements} }})()"))
    }

    /// Waits until `expression` is truthy.
    pub fn until(&mut self, expression: &str) -> Value {
        let started = Instant::now();
        loop {
            let value = self.eval(&format!("Promise.resolve({expression}).then((value) => value || null)"));
            if !value.is_null() {
                return value;
            }
            assert!(
                started.elapsed() < Duration::from_secs(40),
                "{expression}\n{}",
                self.eval("document.body.innerText")
            );
            thread::sleep(Duration::from_millis(20));
        }
    }

    pub fn see(&mut self, text: &str) -> &mut Browser {
        self.until(&format!("document.body.innerText.includes({text:?})"));
        self
    }

    /// Nothing is painted until all styles have come, though with only some a hidden element may count as visible.
    pub fn has(&mut self, selector: &str) -> &mut Browser {
        let is_styled = "[...document.querySelectorAll('link[rel=stylesheet]')].every((link) => link.sheet)";
        self.until(&format!("{is_styled} && document.querySelector({selector:?})?.checkVisibility()"));
        self
    }

    pub fn lacks(&mut self, selector: &str) -> &mut Browser {
        self.until(&format!(
            "![...document.querySelectorAll({selector:?})].some((it) => it.checkVisibility())"
        ));
        self
    }

    pub fn count(&mut self, selector: &str) -> Value {
        self.eval(&format!("document.querySelectorAll({selector:?}).length"))
    }

    /// A field's value, or else the element's text.
    pub fn read(&mut self, selector: &str) -> String {
        let reading = format!("((it) => it.value ?? it.innerText)(document.querySelector({selector:?}))");
        self.has(selector).eval(&reading).as_str().unwrap().to_owned()
    }

    /// The buttons for an offer are dimmed, and take no click, while the offer is new.
    fn centre(&mut self, selector: &str) -> Spot {
        let centre = self.has(selector).run(&format!(
            "await Promise.all(document.getAnimations().map((animation) => animation.finished));
             const target = document.querySelector({selector:?});
             target.scrollIntoView({{ block: 'nearest' }});
             const box = target.getBoundingClientRect();
             return {{ x: box.x + box.width / 2, y: box.y + box.height / 2 }};"
        ));
        serde_json::from_value(centre).unwrap()
    }

    /// Where to click. If that is where the last click was, this waits, as a person who means a new click does.
    fn aim(&mut self, selector: &str) -> Spot {
        let centre = self.centre(selector);
        match self.last_click {
            Some((spot, time)) if spot.is_near(centre) => {
                thread::sleep(DOUBLE_CLICK_TIME.saturating_sub(time.elapsed()));
                self.centre(selector)
            }
            _ => centre,
        }
    }

    pub fn click(&mut self, selector: &str) -> &mut Browser {
        self.clicks(selector, 1, Duration::ZERO)
    }

    /// Clicks without moving the pointer, and takes `pace` over each press and each release.
    pub fn clicks(&mut self, selector: &str, times: u32, pace: Duration) -> &mut Browser {
        let at = self.aim(selector);
        for (count, is_press) in (1..=times).flat_map(|count| [(count, true), (count, false)]) {
            self.driver.mouse(at, is_press, count);
            thread::sleep(pace);
        }
        self.last_click = Some((at, Instant::now()));
        self
    }

    /// Leaves the focus in the field.
    pub fn type_in(&mut self, selector: &str, text: &str) -> &mut Browser {
        self.click(selector).driver.insert(text);
        self
    }

    pub fn tap(&mut self, selector: &str) -> &mut Browser {
        let at = self.aim(selector);
        self.driver.tap(at);
        self.last_click = Some((at, Instant::now()));
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Browser {
        keys.split(' ').for_each(|key| self.driver.press(key));
        self
    }

    pub fn set(&mut self, selector: &str, value: &str) -> &mut Browser {
        self.has(selector).run(&format!(
            "const field = document.querySelector({selector:?});
             field.value = {value:?};
             field.dispatchEvent(new Event('change', {{ bubbles: true }}));"
        ));
        self
    }

    pub fn upload(&mut self, selector: &str, file: &Path) -> &mut Browser {
        self.has(selector).choose_file(selector, file)
    }

    /// The same for a field that is hidden behind a button.
    pub fn choose_file(&mut self, selector: &str, file: &Path) -> &mut Browser {
        self.driver.choose_file(selector, file);
        self
    }

    /// Waits for the file whose name ends so.
    pub fn downloaded(&self, ending: &str) -> Vec<u8> {
        let read = |_| {
            thread::sleep(Duration::from_millis(20));
            let mut files = self.folder.path().read_dir().unwrap().map(|entry| entry.unwrap().path());
            let file = files.find(|path| path.to_string_lossy().ends_with(ending))?;
            std::fs::read(file).ok().filter(|bytes| !bytes.is_empty())
        };
        (0..2000).find_map(read).expect("a download")
    }

    /// For people to look at, in `target/tmp`.
    pub fn screenshot(&mut self, name: &str) -> &mut Browser {
        let data = self.driver.screenshot();
        let name = if is_webkit() { format!("webkit-{name}") } else { name.to_owned() };
        let png = base64::engine::general_purpose::STANDARD.decode(data.as_str().unwrap()).unwrap();
        std::fs::write(format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR")), png).unwrap();
        self
    }
}
