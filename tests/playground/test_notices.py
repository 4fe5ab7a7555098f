"""The site gives the licence and the source of all that it holds of other projects."""

import json
import re

from site_test import SITE, SiteTest

MODULES = SITE.parent / "node_modules"

# Some words of each project's own licence.
LICENCES = {
    "Graphviz": "Eclipse Public License - v 1.0",
    "pugixml": "Arseny Kapoulkine",
    "zlib": "Mark Adler",
    "Highway": "END OF TERMS AND CONDITIONS",
    "fmt": "Victor Zverovich",
    "nlohmann-json": "Niels Lohmann",
    "utfcpp": "Nemanja Trifunovic",
    "Emscripten": "Emscripten authors",
    "musl": "Rich Felker",
    "libc++,": "LLVM Exceptions",
    "Viz.js": "Michael Daines",
    "Expat": "Thai Open Source",
    "Pyodide": "Mozilla Public License Version 2.0",
    "Python": "Stefan Krah",
    "HACL*": "INRIA",
    "libffi": "Anthony Green",
    "bzip2": "Seward",
    "liblzma": "Lasse Collin",
    "Zstandard": "Redistributions in binary form",
    "SQLite": "Hipp",
    "MiniLZ4": "Pierre Curto",
    "Lodash": "OpenJS Foundation",
    "Acorn": "various contributors",
    "CodeMirror": "Marijn Haverbeke",
    "pybind11": "Wenzel Jakob",
    "xxHash": "Yann Collet",
}
PACKAGES = {
    "viz": "@viz-js/viz",
    "pyodide": "pyodide",
    "python_stdlib": "pyodide",
    "lodash": "lodash",
    "editor": "@codemirror/view",
    "sandbox": "acorn",
}


class Notices(SiteTest):
    def sections(self):
        self.open()
        self.click("footer a")
        script = """return [...document.querySelectorAll("section")].map((section) =>
            ["h2", "a", "pre"].map((part) => section.querySelector(part).textContent))"""
        return self.browser.execute_script(script)

    def test_each_project_has_its_licence_and_its_source(self):
        texts = {}
        for title, source, text in self.sections():
            self.assertRegex(source, "^https://")
            self.assertGreater(len(text), 500, title)
            texts.setdefault(title.split()[0], text)
        for name, words in LICENCES.items():
            self.assertIn(words, texts[name], name)
        self.assertIn("<bjoern@hoehrmann.de>", texts["nlohmann-json"])

    def test_each_library_of_the_site_is_named_with_its_version(self):
        versions = {title.split()[-1] for title, _, _ in self.sections()}
        for library in (SITE / "libraries").iterdir():
            package = MODULES / PACKAGES[re.split("[.-]", library.name)[0]] / "package.json"
            self.assertIn(json.loads(package.read_text())["version"], versions)
