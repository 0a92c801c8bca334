"""Keep a cell that prints without end from jamming the browser, and say how to stop it."""

import json
from typing import Any

from jupyter_client.jsonutil import json_default
from jupyter_server.services.kernels.connection.base import serialize_msg_to_ws_v1
from jupyter_server.services.kernels.connection.channels import ZMQChannelsWebsocketConnection
from traitlets import Float, Unicode

from hanoi_edu.locales import tr, using_language

Message = dict[str, Any]
OUTPUT = {"stream", "display_data", "update_display_data", "clear_output"}
ENDINGS = {"error", "execute_result"}
# Each flushed print is a message, and a browser keeps up with about 200 a second. Its real
# envelope would count for so much that 8 disks were a flood, so this one is counted instead.
ENVELOPE = bytes(100)


class FloodGate(ZMQChannelsWebsocketConnection):
    """Jupyter's link from kernel to browser. Once a run of a cell floods it, that run is muted."""

    iopub_data_rate_limit = Float(30_000, help="Printed bytes a second.").tag(config=True)
    language = Unicode(None, allow_none=True, help="The notice's language.").tag(config=True)
    _muted: str | None = None  # the id of the request that ran the cell

    def _limit_rate(self, channel: str, msg: Message, msg_list: list[bytes]) -> bool:
        """Whether to drop a message. By itself, Jupyter lets more of a flood in every moment."""
        for part in ("header", "parent_header"):
            msg[part] = self.get_part(part, msg[part], msg_list)  # type: ignore[no-untyped-call]
        kind, run = msg["header"]["msg_type"], msg["parent_header"].get("msg_id", "")
        if run == self._muted and kind in OUTPUT | ENDINGS:
            return kind in OUTPUT
        counted = [ENVELOPE, msg_list[-1]] if kind == "stream" else msg_list
        return bool(super()._limit_rate(channel, msg, counted))  # type: ignore[no-untyped-call]

    def write_stderr(self, error_message: str, parent_header: Message) -> None:
        """Jupyter's own notice is about settings, and lies thousands of lines out of sight."""
        if "rate exceeded" in error_message:
            self._muted, error_message = parent_header.get("msg_id"), self._notice()
            self._clear_output(parent_header)
        super().write_stderr(error_message, parent_header)  # type: ignore[no-untyped-call]

    def _clear_output(self, request: Message) -> None:
        message = self.session.msg("clear_output", {"wait": True}, parent=request)
        if self.subprotocol == "v1.kernel.websocket.jupyter.org":
            packed = serialize_msg_to_ws_v1(message, "iopub", self.session.pack)  # type: ignore[no-untyped-call]
            self.write_message(packed, binary=True)
        else:
            self.write_message(json.dumps({**message, "channel": "iopub"}, default=json_default))

    def _notice(self) -> str:
        with using_language(self.language):
            return tr(
                "This cell prints too much to show, so its output is left out.\n"
                "If [*] stays beside it, it is still running: press ■ above the notebook.\n"
                "Then try a smaller number, or look for a loop that never ends."
            )
