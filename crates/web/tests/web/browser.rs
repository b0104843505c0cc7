//! Headless Chromium, driven through its debugging protocol with real clicks, taps and keys.

use std::{
    io::{BufRead, BufReader},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use base64::Engine;
use serde::Deserialize;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, stream::MaybeTlsStream};

/// The last line leaves out parts of the browser that take half of a short test's time to start.
const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking \
    --disable-component-update --disable-sync --hide-scrollbars --lang=en --remote-debugging-port=0 \
    --no-startup-window --disable-extensions --disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess";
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

#[derive(Clone, Default)]
pub struct Tab {
    target: Value,
    session: Value,
}

pub struct Browser {
    process: Child,
    /// The argument that names it, which each of the browser's processes has.
    profile: String,
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    tab: Tab,
    calls: u64,
    last_click: Option<(Spot, Instant)>,
    pub folder: TempDir,
}

impl Browser {
    /// `CHROMIUM` names the program, if it is not `chromium` on the path.
    pub fn open(url: &str) -> Browser {
        Browser::launch(None, url)
    }

    /// With a profile that outlasts the browser.
    pub fn open_in(profile: &Path, url: &str) -> Browser {
        Browser::launch(Some(profile), url)
    }

    fn launch(profile: Option<&Path>, url: &str) -> Browser {
        let folder = tempfile::tempdir().unwrap();
        let profile = format!("--user-data-dir={}", profile.unwrap_or(folder.path()).display());
        let mut command = Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium".into()));
        command.args(FLAGS.split_whitespace()).arg(&profile);
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&folder.path().metadata().unwrap()) == 0 {
            // Chromium does not start as root otherwise.
            command.arg("--no-sandbox");
        }
        let mut process = command.stderr(Stdio::piped()).spawn().expect("Chromium is installed");
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let address =
            log.find_map(|line| Some(line.strip_prefix("DevTools listening on ")?.to_owned())).unwrap();
        thread::spawn(move || log.count());
        let mut browser = Browser {
            process,
            profile,
            socket: tungstenite::connect(address).unwrap().0,
            tab: Tab::default(),
            calls: 0,
            last_click: None,
            folder,
        };
        browser.call(
            "Browser.setDownloadBehavior",
            json!({"behavior": "allow", "downloadPath": browser.folder.path()}),
        );
        browser.new_tab(url);
        browser
    }

    /// The ids of all its processes.
    pub fn processes(&self) -> Vec<String> {
        let found = Command::new("pgrep").args(["-f", "--", &self.profile]).output().unwrap();
        String::from_utf8(found.stdout).unwrap().lines().map(str::to_owned).collect()
    }

    /// As a phone does that needs the memory.
    pub fn kill(self) {
        Command::new("kill").arg("-KILL").args(self.processes()).status().unwrap();
    }

    /// Has every page that this tab loads from now on run `script` first.
    pub fn prepare(&mut self, script: &str) -> &mut Browser {
        self.call("Page.enable", json!({}));
        self.call("Page.addScriptToEvaluateOnNewDocument", json!({"source": script}));
        self
    }

    /// Returns the tab that was in front.
    pub fn new_tab(&mut self, url: &str) -> Tab {
        let earlier = self.switch_to(Tab::default());
        let target = self.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let mut attached = self.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}));
        self.tab = Tab { target, session: attached["sessionId"].take() };
        self.call("Runtime.enable", json!({}));
        self.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        self.resize(1180, 780, false).go_to(url);
        earlier
    }

    /// Returns the tab that was in front.
    pub fn switch_to(&mut self, tab: Tab) -> Tab {
        std::mem::replace(&mut self.tab, tab)
    }

    /// Closes this tab, and goes on in a new one.
    pub fn replace_tab(&mut self, url: &str) -> &mut Browser {
        let closed = self.new_tab("about:blank");
        self.call("Target.closeTarget", json!({"targetId": closed.target}));
        self.go_to(url)
    }

    pub fn go_to(&mut self, url: &str) -> &mut Browser {
        self.call("Page.navigate", json!({"url": url}));
        self
    }

    /// Waits until the old page is gone.
    pub fn reload(&mut self) -> &mut Browser {
        self.eval("window.isOld = true");
        self.call("Page.reload", json!({}));
        self.until("!window.isOld");
        self
    }

    /// An error in the page fails the test.
    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut request =
            json!({"id": self.calls, "method": method, "params": params, "sessionId": self.tab.session});
        request.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        self.socket.send(Message::text(request.to_string())).unwrap();
        loop {
            let mut message: Value =
                serde_json::from_slice(&self.socket.read().unwrap().into_data()).unwrap();
            assert_ne!(message["method"], "Runtime.exceptionThrown", "{message}");
            if message["id"] == self.calls {
                return message["result"].take();
            }
        }
    }

    pub fn resize(&mut self, width: u32, height: u32, is_phone: bool) -> &mut Browser {
        let scale = if is_phone { 2 } else { 1 };
        self.call(
            "Emulation.setDeviceMetricsOverride",
            json!({"width": width, "height": height, "deviceScaleFactor": scale, "mobile": is_phone}),
        );
        self.call("Emulation.setTouchEmulationEnabled", json!({"enabled": is_phone}));
        self
    }

    pub fn eval(&mut self, expression: &str) -> Value {
        let request = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        self.call("Runtime.evaluate", request)["result"]["value"].take()
    }

    /// Waits until `expression` is truthy.
    pub fn until(&mut self, expression: &str) -> Value {
        let started = Instant::now();
        loop {
            let value = self.eval(&format!("({expression}) || null"));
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

    fn centre(&mut self, selector: &str) -> Spot {
        let centre = self.has(selector).eval(&format!(
            "{{ const target = document.querySelector({selector:?}); target.scrollIntoView({{block: 'nearest'}});
               const box = target.getBoundingClientRect(); ({{x: box.x + box.width / 2, y: box.y + box.height / 2}}) }}"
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
        for (count, kind) in (1..=times).flat_map(|count| [(count, "mousePressed"), (count, "mouseReleased")])
        {
            self.call(
                "Input.dispatchMouseEvent",
                json!({"type": kind, "x": at.x, "y": at.y, "button": "left", "clickCount": count}),
            );
            thread::sleep(pace);
        }
        self.last_click = Some((at, Instant::now()));
        self
    }

    /// Leaves the focus in the field.
    pub fn type_in(&mut self, selector: &str, text: &str) -> &mut Browser {
        self.click(selector).call("Input.insertText", json!({"text": text}));
        self
    }

    pub fn tap(&mut self, selector: &str) -> &mut Browser {
        let at = self.aim(selector);
        let finger = json!({"x": at.x, "y": at.y});
        self.call("Input.dispatchTouchEvent", json!({"type": "touchStart", "touchPoints": [finger]}));
        self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
        self.last_click = Some((at, Instant::now()));
        self
    }

    pub fn press(&mut self, keys: &str) -> &mut Browser {
        for (key, kind) in keys.split(' ').flat_map(|key| [(key, "keyDown"), (key, "keyUp")]) {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key}));
        }
        self
    }

    pub fn set(&mut self, selector: &str, value: &str) -> &mut Browser {
        self.has(selector).eval(&format!(
            "{{ const field = document.querySelector({selector:?}); field.value = {value:?}; field.dispatchEvent(new Event('change', {{bubbles: true}})) }}"
        ));
        self
    }

    pub fn upload(&mut self, selector: &str, file: &Path) -> &mut Browser {
        self.has(selector).choose_file(selector, file)
    }

    /// The same for a field that is hidden behind a button.
    pub fn choose_file(&mut self, selector: &str, file: &Path) -> &mut Browser {
        let expression = format!("document.querySelector({selector:?})");
        let field = self.call("Runtime.evaluate", json!({"expression": expression}))["result"].take();
        self.call("DOM.setFileInputFiles", json!({"files": [file], "objectId": field["objectId"]}));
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
        let data = self.call("Page.captureScreenshot", json!({}))["data"].take();
        let png = base64::engine::general_purpose::STANDARD.decode(data.as_str().unwrap()).unwrap();
        std::fs::write(format!("{}/{name}.png", env!("CARGO_TARGET_TMPDIR")), png).unwrap();
        self
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let _ = self.socket.send(Message::text(json!({"id": 0, "method": "Browser.close"}).to_string()));
        self.process.wait().unwrap();
    }
}
