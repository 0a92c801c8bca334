"""The gate, fed a kernel's messages directly. tests/browser/test_hub.py floods a real one."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

from jupyter_client.session import Session

from hanoi_edu.classroom.flood import FloodGate

FLOOD = ("stream", {"name": "stdout", "text": "A -> C\n" * 20_000})
LINE = ("stream", {"name": "stdout", "text": "A -> C\n"})


def reaching_the_browser(*runs):
    """The kind and the text of each message that gets through, from some runs of a cell."""
    session, seen = Session(), []

    class Gate(FloodGate):
        subprotocol = None
        multi_kernel_manager = SimpleNamespace(allow_tracebacks=True)

        def write_message(self, text):
            message = json.loads(text)
            seen.append((message["msg_type"], message["content"].get("text")))

        def _on_zmq_reply(self, _stream, message):
            seen.append((message["msg_type"], message["content"].get("text")))

    async def feed():
        # The same 90 KB, in a window so long that a slow computer fills it too.
        gate = Gate(session=session)
        gate.rate_limit_window *= 100
        gate.iopub_data_rate_limit /= 100
        gate.iopub_msg_rate_limit /= 100
        for run in runs:
            request = session.msg("execute_request")
            for kind, content in run:
                parts = session.serialize(session.msg(kind, content, parent=request))
                gate.handle_outgoing_message(SimpleNamespace(channel="iopub"), parts)

    with ThreadPoolExecutor() as thread:  # Playwright may have a loop running in this one
        thread.submit(asyncio.run, feed()).result()
    return seen


def test_a_flood_gives_way_to_one_notice_and_the_next_run_is_heard():
    stopped = ("error", {"ename": "KeyboardInterrupt"})
    seen = reaching_the_browser([LINE, FLOOD, LINE, ("clear_output", {}), FLOOD, stopped], [LINE])
    assert [kind for kind, _ in seen] == ["stream", "clear_output", "stream", "error", "stream"]
    assert "press ■" in seen[2][1]


def test_with_each_line_flushed_nine_disks_get_through_and_ten_are_a_flood():
    assert reaching_the_browser([LINE] * 511) == [("stream", "A -> C\n")] * 511
    assert "press ■" in reaching_the_browser([LINE] * 1023)[-1][1]
