//! Headless Chromium, through its debugging protocol.

use std::{
    io::{BufRead, BufReader},
    net::TcpStream,
    path::Path,
    process::{Child, Command, Stdio},
    thread,
};

use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::{self, Message, WebSocket, stream::MaybeTlsStream};

use super::{Browser, Driver, Spot};

const FLAGS: &str = "--disable-gpu --disable-quic --disable-background-networking --hide-scrollbars --lang=en \
    --remote-debugging-port=0 --disable-features=SpareRendererForSitePerProcess";

#[derive(Clone, Default)]
pub struct Tab {
    target: Value,
    session: Value,
}

pub struct Chromium {
    process: Child,
    socket: WebSocket<MaybeTlsStream<TcpStream>>,
    tab: Tab,
    calls: u64,
}

impl Chromium {
    /// `CHROMIUM` names the program, if it is not `chromium-headless-shell` on the path.
    pub fn launch(profile: &Path, downloads: &Path) -> Chromium {
        let profile = format!("--user-data-dir={}", profile.display());
        let mut command =
            Command::new(std::env::var_os("CHROMIUM").unwrap_or("chromium-headless-shell".into()));
        command.arg("--headless").args(FLAGS.split_whitespace()).arg(profile);
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&downloads.metadata().unwrap()) == 0 {
            // Chromium does not start as root otherwise.
            command.arg("--no-sandbox");
        }
        let mut process = command.stderr(Stdio::piped()).spawn().expect("Chromium is installed");
        let mut log = BufReader::new(process.stderr.take().unwrap()).lines().map_while(Result::ok);
        let address =
            log.find_map(|line| Some(line.strip_prefix("DevTools listening on ")?.to_owned())).unwrap();
        thread::spawn(move || log.count());
        let socket = tungstenite::connect(address).unwrap().0;
        let mut chromium = Chromium { process, socket, tab: Tab::default(), calls: 0 };
        chromium.call("Browser.setDownloadBehavior", json!({"behavior": "allow", "downloadPath": downloads}));
        chromium.open_tab();
        chromium
    }

    /// Returns the tab that was in front.
    fn open_tab(&mut self) -> Tab {
        let earlier = std::mem::take(&mut self.tab);
        let target = self.call("Target.createTarget", json!({"url": "about:blank"}))["targetId"].take();
        let mut attached = self.call("Target.attachToTarget", json!({"targetId": target, "flatten": true}));
        self.tab = Tab { target, session: attached["sessionId"].take() };
        self.call("Runtime.enable", json!({}));
        self.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        earlier
    }

    /// An error in the page fails the test.
    fn call(&mut self, method: &str, params: Value) -> Value {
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
}

impl Driver for Chromium {
    fn chromium(&mut self) -> Option<&mut Chromium> {
        Some(self)
    }

    fn go_to(&mut self, url: &str) {
        self.call("Page.navigate", json!({"url": url}));
    }

    fn reload(&mut self) {
        self.call("Page.reload", json!({}));
    }

    fn resize(&mut self, width: u32, height: u32, is_phone: bool) {
        let scale = if is_phone { 2 } else { 1 };
        let metrics =
            json!({"width": width, "height": height, "deviceScaleFactor": scale, "mobile": is_phone});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
        self.call("Emulation.setTouchEmulationEnabled", json!({"enabled": is_phone}));
    }

    fn eval(&mut self, expression: &str) -> Value {
        let request = json!({"expression": expression, "returnByValue": true, "awaitPromise": true});
        self.call("Runtime.evaluate", request)["result"]["value"].take()
    }

    fn mouse(&mut self, at: Spot, is_press: bool, count: u32) {
        let kind = if is_press { "mousePressed" } else { "mouseReleased" };
        let event = json!({"type": kind, "x": at.x, "y": at.y, "button": "left", "clickCount": count});
        self.call("Input.dispatchMouseEvent", event);
    }

    fn tap(&mut self, at: Spot) {
        let finger = json!({"x": at.x, "y": at.y});
        self.call("Input.dispatchTouchEvent", json!({"type": "touchStart", "touchPoints": [finger]}));
        self.call("Input.dispatchTouchEvent", json!({"type": "touchEnd", "touchPoints": []}));
    }

    fn press(&mut self, key: &str) {
        for kind in ["keyDown", "keyUp"] {
            self.call("Input.dispatchKeyEvent", json!({"type": kind, "key": key}));
        }
    }

    fn insert(&mut self, text: &str) {
        self.call("Input.insertText", json!({"text": text}));
    }

    fn choose_file(&mut self, selector: &str, file: &Path) {
        let expression = format!("document.querySelector({selector:?})");
        let field = self.call("Runtime.evaluate", json!({"expression": expression}))["result"].take();
        self.call("DOM.setFileInputFiles", json!({"files": [file], "objectId": field["objectId"]}));
    }

    fn screenshot(&mut self) -> Value {
        self.call("Page.captureScreenshot", json!({}))["data"].take()
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        let _ = self.socket.send(Message::text(json!({"id": 0, "method": "Browser.close"}).to_string()));
        self.process.wait().unwrap();
    }
}

/// What only Chromium can be told to do.
impl Browser {
    fn chromium(&mut self) -> &mut Chromium {
        self.driver.chromium().expect("this test runs only in Chromium")
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.chromium().call(method, params)
    }

    /// The ids of all its processes.
    pub fn processes(&mut self) -> Vec<String> {
        with_descendants(&self.chromium().process.id().to_string())
    }

    /// As a phone does that needs the memory.
    pub fn kill(mut self) {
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
        let earlier = self.chromium().open_tab();
        self.begin_at(url);
        earlier
    }

    /// Returns the tab that was in front.
    pub fn switch_to(&mut self, tab: Tab) -> Tab {
        std::mem::replace(&mut self.chromium().tab, tab)
    }

    /// Closes this tab, and goes on in a new one.
    pub fn replace_tab(&mut self, url: &str) -> &mut Browser {
        let closed = self.new_tab("about:blank");
        self.call("Target.closeTarget", json!({"targetId": closed.target}));
        self.go_to(url)
    }
}

fn with_descendants(process: &str) -> Vec<String> {
    let found = Command::new("pgrep").args(["-P", process]).output().unwrap();
    let children = String::from_utf8(found.stdout).unwrap();
    let mut family = vec![process.to_owned()];
    family.extend(children.lines().flat_map(with_descendants));
    family
}
