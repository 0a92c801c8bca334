"""The JupyterHub recipe, run for real on loopback. Home folders stand in for Linux accounts."""

import os
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.driving import Notebook, free_port, private_settings, serving, watched_page
from tests.browser.flooding import flood_and_stop
from tests.browser.lesson import go_through
from tests.support import ROOT

PROXY = ROOT / "node_modules/.bin/configurable-http-proxy"
PASSWORD = "three golden pegs"


def sign_in(page, url, student):
    page.goto(url)
    page.get_by_label("Username").fill(student)
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Sign in").click()
    return Notebook(page).ready()


def test_each_student_gets_a_copy_of_their_own(browser, tmp_path):
    if os.name == "nt" or not PROXY.exists():
        pytest.skip("JupyterHub needs Linux or macOS, and its proxy. With Node, run: npm install")
    url, config = f"http://127.0.0.1:{free_port()}", tmp_path / "jupyterhub_config.py"
    (tmp_path / "students.txt").write_text("student1\nstudent2\n", "utf-8")
    kept = tmp_path / "student2/hanoi/ko/02_cell_by_cell.ipynb"
    kept.parent.mkdir(parents=True)
    kept.write_bytes(b"last week's work")
    changes = f"""
c.JupyterHub.bind_url = {url!r}
c.JupyterHub.hub_port = {free_port()}
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{free_port()}"
c.ConfigurableHTTPProxy.command = [{str(PROXY)!r}]
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {str(tmp_path / "{username}")!r}
c.Spawner.args += ["--allow-root", "--LabApp.expose_app_in_browser=True"]
"""
    config.write_text((ROOT / "docs/jupyterhub_config.py").read_text("utf-8") + changes, "utf-8")
    settings = {**private_settings(tmp_path), "HANOI_PASSWORD": PASSWORD, "HANOI_LANG": "ko"}
    with serving(
        [sys.executable, "-m", "jupyterhub"], f"{url}/hub/api", cwd=tmp_path, env=settings
    ):
        with watched_page(browser) as page:
            notebook = sign_in(page, url, "student1")
            go_through(notebook)
            notebook.command("docmanager:save")
        with watched_page(browser) as page:
            notebook = sign_in(page, url, "student2")
            expect(page.get_by_role("menuitem", name="파일")).to_be_visible()
            flood_and_stop(notebook, "■ 버튼을 눌러 멈추세요")
    first, second = (tmp_path / f"student{n}/hanoi/ko/01_lesson.ipynb" for n in (1, 2))
    assert b"<Board" in first.read_bytes()
    assert b"<Board" not in second.read_bytes()
    assert kept.read_bytes() == b"last week's work"
    assert not list(tmp_path.glob("student*/hanoi/*/answers"))
