import json
import sys
from pathlib import Path

import pytest

from hanoi_edu.classroom import doctor
from tests.browser.driving import private_settings
from tests.support import hanoi_edu, python

pytestmark = pytest.mark.slow  # each starts Jupyter


def faults(output):
    return [line.partition(":")[0] for line in output.splitlines() if line.startswith("[FAULT]")]


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")


def test_a_sound_install_is_ready_even_with_no_dot(tmp_path):
    done = hanoi_edu("doctor", env={**private_settings(tmp_path), "PATH": str(tmp_path)})
    assert (done.returncode, done.stdout.count("[ok]"), done.stderr) == (0, 6, "")


def test_each_broken_part_is_found_and_given_a_cure(tmp_path):
    settings = {**private_settings(tmp_path), "JUPYTER_PREFER_ENV_PATH": "0", "PATH": str(tmp_path)}
    kernel = {"argv": [sys.executable, "-c", "pass"], "display_name": "Old", "language": "python"}
    write(Path(settings["JUPYTER_DATA_DIR"], "kernels/python3/kernel.json"), json.dumps(kernel))
    switched_off = json.dumps({"disabledExtensions": {"anywidget": True}})
    write(Path(settings["JUPYTER_CONFIG_DIR"], "labconfig/page_config.json"), switched_off)
    for library in ("typst", "pygraphviz"):
        write(tmp_path / "broken" / f"{library}.py", "raise ImportError('DLL load failed')")
    latin_only = (
        "def sans_path():\n from hanoi_edu.pictures.fonts import fallback_font as f\n return f()"
    )
    write(tmp_path / "broken/pylopdf_fonts_ko.py", latin_only)

    done = hanoi_edu("doctor", env={**settings, "PYTHONPATH": str(tmp_path / "broken")})
    parts = ["Kernel", "Widget extensions", "Graphviz", "Plots and fonts", "PDF engine"]
    assert (done.returncode, faults(done.stdout)) == (1, [f"[FAULT] {part}" for part in parts])
    for cure in ("ipykernel install", "labextension enable anywidget", "--force-reinstall typst"):
        assert cure in done.stdout
    assert "Traceback" not in done.stdout + done.stderr


def test_the_kernel_is_started_with_the_settings_of_the_lab(tmp_path):
    settings = private_settings(tmp_path)
    old = json.dumps({"MappingKernelManager": {"default_kernel_name": "python2"}})
    write(Path(settings["JUPYTER_CONFIG_DIR"], "jupyter_server_config.json"), old)
    code = "from hanoi_edu.classroom.doctor import *; next(parts := examine()); print(next(parts))"
    assert "[FAULT] Kernel: No such kernel named python2" in python(code, env=settings)


def test_windows_on_arm_is_not_told_to_install_what_it_cannot(monkeypatch):
    monkeypatch.setattr(doctor.sysconfig, "get_platform", lambda: "win-arm64")
    assert "x64 Python" in doctor._reinstall("typst")
    assert "pip install" in doctor._reinstall("ipywidgets anywidget")


def test_old_ipywidgets_under_a_new_extension_is_a_fault(monkeypatch):
    monkeypatch.setattr(doctor, "version", lambda package: "7.7.1")
    with pytest.raises(RuntimeError, match="different ages"):
        doctor._try_extensions()
