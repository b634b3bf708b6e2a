"""The site, served under a sub-path, in a headless browser."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import quote

from tests.jupyter_lab import PANEL, SLOW, Lab

NODE_MODULES = Path(__file__).parent.parent / "node_modules"


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_arguments):
        pass

    def copyfile(self, source, output):
        content = source.read()
        self.server.sent[self.path] = len(content)
        output.write(content)


@contextmanager
def served(site):
    """Gives the site's address, and the size of each file that is fetched."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=site.parent)) as server:
        server.sent = {}
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{quote(site.name)}/", server.sent
        server.shutdown()


class Lite(Lab):
    """A visitor with a browser profile of their own."""

    def __init__(self, browser, url, **options):
        context = browser.new_context(viewport={"width": 1100, "height": 1300}, **options)
        context.set_default_timeout(SLOW)
        super().__init__(context.new_page(), url, None)

    def visit(self, path):
        self.page.goto(f"{self.url}lab/index.html?path={path}")
        self.wait_for(path)

    def wait_for(self, path):
        self.page.wait_for_function(f"path => {PANEL}?.context?.path == path", arg=path)
        self.page.wait_for_selector("#handlab-bar:is([data-python=ready], [data-python=failed])")
        assert self.page.get_attribute("#handlab-bar", "data-python") == "ready"

    def bar(self, name):
        return self.page.locator(f"#handlab-bar [data-part={name}]")

    def download(self, name, folder):
        with self.page.expect_download() as coming:
            self.bar(name).dblclick()
        coming.value.save_as(path := folder / coming.value.suggested_filename)
        return path

    def settle(self):
        self.page.wait_for_function(f"!{PANEL}.context.model.dirty")
