//! The browser that the tests run in, and its driver.

use crate::system::Program;

pub const BROWSER: Program = Program {
    name: "Chromium",
    variable: "CHROMIUM",
    candidates: &[
        "chromium",
        "chromium-browser",
        "google-chrome",
        "chrome",
        "/Applications/Chromium.app/Contents/MacOS/Chromium",
        "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
        r"C:\Program Files\Google\Chrome\Application\chrome.exe",
        r"C:\Program Files (x86)\Google\Chrome\Application\chrome.exe",
    ],
    debian_package: "chromium",
    advice: "Install Chromium or Google Chrome",
};

pub const DRIVER: Program = Program {
    name: "ChromeDriver",
    variable: "CHROMEDRIVER",
    candidates: &["chromedriver"],
    debian_package: "chromium-driver",
    advice: "Install the version that matches your browser",
};
