"""Serves the playground as a plain static host does, and uses it as a visitor would."""

import contextlib
import functools
import http.server
import json
import threading
import urllib.parse

from browser import PageTest, chromium
from support import ROOT, wait_until

SITE = ROOT / "build" / "playground" / "site"


@contextlib.contextmanager
def served(asked, headers):
    """Gives the site's address, which is below the host's root. `asked` gets each path."""

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_request(self, code="-", size="-"):
            asked.append(self.path)

        def end_headers(self):
            for name, value in headers.items():
                self.send_header(name, value)
            super().end_headers()

        def log_error(self, *words):
            pass

    handler = functools.partial(Handler, directory=SITE.parent.parent)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/playground/site/"
        finally:
            server.shutdown()


class SiteTest(PageTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.asked, cls.headers = [], {}
        cls.address = cls.enterClassContext(served(cls.asked, cls.headers))
        cls.browser.set_script_timeout(600)

    def tearDown(self):
        if self.start_browser is chromium:
            faults = [line for line in self.browser.get_log("browser") if "Uncaught" in str(line)]
            self.assertEqual(faults, [])

    def open(self, **fields):
        """As a visitor who has not been here before."""
        if self.browser.current_url.startswith(self.address):
            self.browser.execute_script("localStorage.clear()")
        self.follow(f"{self.address}#{urllib.parse.urlencode(fields)}")

    def follow(self, link):
        self.visit(link)
        self.wait()

    def reload(self):
        self.browser.refresh()
        self.wait()

    def is_shown(self, selector):
        return any(element.is_displayed() for element in self.all(selector))

    def wait(self):
        wait_until(lambda: not self.is_shown("#working"))

    def result(self, part):
        """Of the tab that is open."""
        return self.shown(f".result:not([hidden]) .{part}")

    def paste(self, selector, text):
        script = """arguments[0].value = arguments[1];
            arguments[0].dispatchEvent(new Event("input", {bubbles: true}))"""
        self.browser.execute_script(script, self.all(selector)[0], text)

    def value(self, selector):
        return self.all(selector)[0].get_property("value")

    def in_editor(self, box, script, *values):
        wait_until(lambda: self.all(f"{box} .cm-content"))
        opening = f"const view = document.querySelector('{box} .cm-content').cmTile.root.view;"
        return self.browser.execute_script(opening + script, *values)

    def paste_code(self, box, code):
        change = "{changes: {from: 0, to: view.state.doc.length, insert: arguments[0]}}"
        self.in_editor(box, f"view.dispatch({change})", code)

    def code(self, box):
        return self.in_editor(box, "return view.state.doc.toString()")

    def selected_code(self, box):
        script = (
            "const {from, to} = view.state.selection.main; return view.state.sliceDoc(from, to)"
        )
        return self.in_editor(box, script)

    def click_and_wait(self, selector):
        self.click(selector)
        self.wait()

    def pick(self, game):
        self.click("#game")
        button = f"#games [value='{game}']"
        # WebKit's driver does not scroll to a button of which a hair is in view.
        self.browser.execute_script("arguments[0].scrollIntoView()", self.all(button)[0])
        self.click_and_wait(button)

    def solve(self, text):
        self.paste("#input", text)
        self.click_and_wait("#solve")

    def facts(self):
        place = ".result:not([hidden]) .verdict:not([hidden])"
        return dict(zip(self.texts(f"{place} dt"), self.texts(f"{place} dd")))

    def stress(self, code, **options):
        self.click("#tab-test")
        self.paste_code("#solution", code)
        for name, value in options.items():
            self.paste(f"#test-options [name='{name.replace('_', '-')}']", str(value))
        self.click_and_wait("#test")
        return self.facts()

    @contextlib.contextmanager
    def in_page(self):
        frames = self.all(".result:not([hidden]) iframe")
        self.assertTrue(frames, self.shown("#results"))
        self.browser.switch_to.frame(frames[0])
        try:
            wait_until(lambda: any(self.texts("#heading")))
            yield
        finally:
            self.browser.switch_to.default_content()

    def heading(self):
        with self.in_page():
            return self.texts("#heading")[0]

    def run_jobs(self, jobs):
        """Runs commands in the site's worker. A job's files are lists of bytes."""
        script = """const [text, done] = arguments, jobs = JSON.parse(text), results = [];
            const worker = new Worker("solve_worker.js", { type: "module" });
            function next() {
              const job = jobs[results.length];
              if (!job) return done(results);
              for (const name in job.files) job.files[name] = new Uint8Array(job.files[name]);
              worker.postMessage(job);
            }
            worker.onmessage = ({ data }) => {
              if (data.failure) done(data.failure);
              if (data.outcome && results.push(data.outcome)) next();
            };
            next();"""
        return self.browser.execute_async_script(script, json.dumps(jobs))
