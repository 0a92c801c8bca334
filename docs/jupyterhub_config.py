"""JupyterHub for one class on one Linux server. The steps are in classroom.md.

Each student has a Linux account, signs in with the class password, and gets a private copy of
the notebooks, opened at the lesson.
"""

import os
import sys
from pathlib import Path

from hanoi_edu.classroom.lab import SETTINGS

language = os.environ.get("HANOI_LANG", "en")
programs = Path(sys.executable).parent

c = get_config()

# Put a web server with HTTPS in front of this address before students use it over a network.
c.JupyterHub.bind_url = "http://127.0.0.1:8000"

c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = os.environ["HANOI_PASSWORD"]
c.Authenticator.allowed_users = set(Path("students.txt").read_text(encoding="utf-8").split())

# This runs as the student, so the copy is theirs. Notebooks that they already have are kept.
c.Spawner.cmd = [
    "/bin/sh",
    "-c",
    f'hanoi-edu lab hanoi --lang {language} --copy-only && exec jupyterhub-singleuser "$@"',
    "start",
]
c.Spawner.environment = {
    "PATH": f"{programs}:/usr/bin:/bin",
    "JUPYTER_CONFIG_PATH": str(SETTINGS / language),  # the language of JupyterLab's own menus
}
c.Spawner.default_url = f"/lab/tree/hanoi/{language}/01_lesson.ipynb"
c.Spawner.args = [
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
    # A cell that prints without end is held back, and the student is told how to stop it.
    "--ServerApp.kernel_websocket_connection_class=hanoi_edu.classroom.flood.FloodGate",
    f"--FloodGate.language={language}",
]

# A whole class signs in within the same minute.
c.Spawner.start_timeout = c.Spawner.http_timeout = 300
